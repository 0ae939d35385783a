"""`tcmsd predict`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tcmsd.cli.options import (
    Candidates,
    Disease,
    Input,
    Json,
    Model,
    OwnMethod,
    Text,
    check_text_or_file,
    given_flags,
    masked,
    reading_flags,
    writes_records,
)
from tcmsd.cli.output import (
    model_flags,
    print_counts,
    print_json,
    print_json_array,
    print_table,
    print_text,
    print_wrapped,
    suggest_next,
    text_argument,
    warn_of_emergencies,
)
from tcmsd.language import marked, tr
from tcmsd.notices import inform
from tcmsd.tables.options import ReadOptions

if TYPE_CHECKING:
    from tcmsd.answers.prediction import Prediction
    from tcmsd.models.base import SyndromeModel
    from tcmsd.records.record import Record
    from tcmsd.text.doc import Unread


@writes_records
def command(
    text: Text = None,
    source: Input = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the answers: .xlsx, .csv, .tsv, .jsonl or .json.")
    ] = None,
    model: Model = None,
    method: OwnMethod = None,
    top_k: Annotated[int, Option(min=1, help="How many syndromes to rank.")] = 5,
    candidates: Candidates = None,
    disease: Disease = None,
    fields: Annotated[
        str | None,
        Option(
            metavar="LIST",
            help="The fields to read: complaint, history, exam, disease. By default, the model's.",
        ),
    ] = None,
    as_json: Json = False,
    *,
    reading: ReadOptions,
) -> None:
    """Rank the likely syndromes, with the evidence."""
    from tcmsd.answers import export
    from tcmsd.files import refuse_overwriting
    from tcmsd.models import methods
    from tcmsd.parallel import batches
    from tcmsd.records.reader import iter_records, requiring

    check_text_or_file("predict", text, source)
    described = methods.describe(model)
    if source:
        inform("Predicting the records of {source} with {model}.", source=source, model=described)
    else:
        inform("Predicting with {model}.", model=described)
    loaded = methods.load(model, method=method).with_options(candidates, disease, fields)
    if source is None:
        text = masked(text or "", reading.mask)
        records = iter([loaded.as_record(text)])
    else:
        refuse_overwriting(source, *filter(None, [out]))
        records = requiring(iter_records(source, reading), "text", source=source)
    same_model = model_flags(model, method)

    if out:
        counts = export.write_predictions(loaded, records, out, top_k, spread=True)
        inform("Wrote {out}.", out=out)
        print_counts(counts, as_json)
        warn_of_emergencies(counts["emergencies"])
    elif source:
        if as_json:
            print_json_array(export.stream(loaded, records, top_k, _alone, spread=True))
        else:
            for page in batches(export.stream(loaded, records, top_k, _alone, spread=True)):
                _print_overview(page)
    else:
        (prediction,) = loaded.predict(records, top_k)
        if as_json:
            print_json(prediction.to_dict())
        else:
            print_prediction(prediction)
            if prediction.diagnosis:
                _print_next_question(loaded.as_record(text or ""), loaded)

    if source and not out:
        same = [*given_flags(candidates=candidates, disease=disease, fields=fields), *reading_flags(reading)]
        suggest_next("predict", "--input", source, "--out", "predictions.xlsx", *same_model, *same)
    elif text is None:
        suggest_next("serve", *same_model)
    else:
        same = [*given_flags(candidates=candidates, disease=disease), *(["--mask"] if reading.mask else [])]
        suggest_next("consult", text_argument(text), *same_model, *same)


def _alone(_: object, prediction: "Prediction") -> "Prediction":
    return prediction


def print_prediction(prediction: "Prediction") -> None:
    from tcmsd.answers.display import quotes

    def line(template: str, words: str, indent: int = 0) -> None:
        if words:
            print_wrapped(tr(template, words=words), indent)

    for warning in prediction.warnings:
        print_wrapped(f"! {warning}")
    print_unread(prediction.unread)
    if not any(ranked.evidence for ranked in prediction.predictions) and prediction.uncertain:
        return
    diseases = (
        f"{one.disease}{f'（{one.western}）' if one.western else ''} {one.probability:.2f}"
        for one in prediction.diseases
    )
    line(marked("可能的病名 likely disease: {words}"), "、".join(diseases))
    line(marked("辨证 diagnosis: {words}"), "，兼".join(prediction.diagnosis))
    line(
        marked("证素 elements: {words}"), " ".join(prediction.elements.location + prediction.elements.nature)
    )
    print_text()
    for place, ranked in enumerate(prediction.predictions, 1):
        also = " ".join(f"≈{name}" for name in ranked.also[:2])
        print_wrapped(f"{place}. {ranked.syndrome} {ranked.probability:.2f} {ranked.code or ''} {also}")
        line(marked("支持 for: {words}"), quotes(ranked.evidence, supports=True), 3)
        line(marked("不支持 against: {words}"), quotes(ranked.evidence, supports=False), 3)
    if second := prediction.secondary:
        print_wrapped(
            tr("兼证 second syndrome: {syndrome} {code}", syndrome=second.syndrome, code=second.code or "")
        )
        line(marked("支持 for: {words}"), quotes(second.evidence, supports=True), 3)
    print_text()
    line(marked("辨证依据 reasoning: {words}"), prediction.reasoning)


def print_unread(unread: "list[Unread]") -> None:
    if unread:
        print_wrapped(tr("未读出症状 not read: {words}", words="、".join(f"“{one.text}”" for one in unread)))


def _print_next_question(record: "Record", model: "SyndromeModel") -> None:
    from tcmsd.consult.consultation import Consultation

    if question := Consultation(record, model).question:
        offered = "、".join(question.offered()) if question.multiple else ""
        print_text()
        print_wrapped(tr("下一问 ask next: {words}", words=question.text + offered))


def _print_overview(predictions: "list[Prediction]") -> None:
    from tcmsd.answers.display import quotes

    if urgent := [prediction.id for prediction in predictions if prediction.emergency]:
        print_text(
            tr("! 可能是急症，请立即就医。Possible emergency, seek care: {urgent}", urgent=", ".join(urgent))
        )
    rows = [
        [
            prediction.id,
            first.syndrome + (tr(" (uncertain)") if prediction.uncertain else ""),
            f"{first.probability:.2f}",
            quotes(first.evidence, supports=True),
            "、".join(ranked.syndrome for ranked in others),
        ]
        if prediction.diagnosis
        else [prediction.id, "", "", " ".join(prediction.warnings), ""]
        for prediction in predictions
        for first, *others in [prediction.predictions]
    ]
    print_table([tr("id"), tr("证候 syndrome"), tr("概率 p"), tr("支持 for"), tr("其次 then")], rows)
