"""`tcmsd predict`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from tcmsd.cli import options, output
from tcmsd.cli.output import print_text, print_wrapped
from tcmsd.language import marked, tr
from tcmsd.notices import inform
from tcmsd.parallel import batches, collect_rarely

if TYPE_CHECKING:
    from tcmsd.answers.prediction import Prediction
    from tcmsd.models.base import SyndromeModel
    from tcmsd.records.record import Record
    from tcmsd.text.doc import Unread


def command(
    reading: options.MaskedReading,
    text: options.Text = None,
    source: options.Input = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the answers: .xlsx, .csv, .tsv, .jsonl or .json.")
    ] = None,
    model: options.Model = None,
    method: options.OwnMethod = None,
    top_k: Annotated[int, Option(min=1, help="How many syndromes to rank.")] = 5,
    candidates: options.Candidates = None,
    disease: options.Disease = None,
    fields: options.Fields = None,
    as_json: options.Json = False,
) -> None:
    """Rank the likely syndromes, with the evidence."""
    collect_rarely()
    from tcmsd.answers import export
    from tcmsd.models import methods

    if source:
        inform(
            "Predicting the records of {source} with {model}.", source=source, model=methods.describe(model)
        )
    else:
        inform("Predicting with {model}.", model=methods.describe(model))
    loaded = methods.load(model, method=method).with_options(candidates, disease, fields)
    records = options.given_records("predict", text, source, reading, out, field=loaded.text_field)
    if out:
        counts = export.write_predictions(loaded, records, out, top_k, spread=True)
        inform("Wrote {out}.", out=out)
        output.print_counts(counts, as_json)
    elif source and as_json:
        output.print_json_array(export.stream(loaded, records, top_k, _alone, spread=True))
    elif source:
        for page in batches(export.stream(loaded, records, top_k, _alone, spread=True)):
            _print_overview(page)
    else:
        (record,) = records
        (prediction,) = loaded.predict([record], top_k)
        output.print_json(prediction.to_dict()) if as_json else print_prediction(prediction)
        if prediction.diagnosis and not as_json:
            _print_next_question(record, loaded)

    same: dict[str, Any] = {"model": model, "method": method, "candidates": candidates, "disease": disease}
    if text is not None:
        words = output.text_argument(options.masked(text, reading.mask))
        output.suggest_next("consult", words, **same, mask=reading.mask)
    elif out:
        output.suggest_next("serve", model=model, method=method)
    else:
        output.suggest_next(
            "predict", input=source, out="predictions.xlsx", **same, fields=fields, reading=reading
        )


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
    if not prediction.predictions:
        return
    diseases = (
        f"{one.disease}{f'（{one.western}）' if one.western else ''} {one.probability:.2f}"
        for one in prediction.diseases
    )
    line(marked("可能的病名 likely disease: {words}"), "、".join(diseases))
    line(marked("辨证 diagnosis: {words}"), "，兼".join(prediction.diagnosis))
    elements = prediction.elements
    line(marked("证素 elements: {words}"), " ".join(elements.location + elements.nature))
    print_text()
    for place, ranked in enumerate(prediction.predictions, 1):
        also = " ".join(f"≈{name}" for name in ranked.also[:2])
        print_wrapped(f"{place}. {ranked.syndrome} {ranked.probability:.2f} {ranked.code or ''} {also}")
        line(marked("支持 for: {words}"), quotes(ranked.evidence, supports=True), 3)
        line(marked("不支持 against: {words}"), quotes(ranked.evidence, supports=False), 3)
    if second := prediction.secondary:
        line(marked("兼证 second syndrome: {words}"), f"{second.syndrome} {second.code or ''}")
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

    if urgent := ", ".join(prediction.id for prediction in predictions if prediction.emergency):
        print_text(tr("! 可能是急症，请立即就医。Possible emergency, seek care: {urgent}", urgent=urgent))

    def row(prediction: "Prediction") -> list[str]:
        if not prediction.diagnosis:
            return [prediction.id, "", "", " ".join(prediction.warnings), ""]
        first, *others = prediction.predictions
        name = first.syndrome + (tr(" (uncertain)") if prediction.uncertain else "")
        then = "、".join(ranked.syndrome for ranked in others)
        return [prediction.id, name, f"{first.probability:.2f}", quotes(first.evidence, supports=True), then]

    rows = map(row, predictions)
    output.print_table([tr("id"), tr("证候 syndrome"), tr("概率 p"), tr("支持 for"), tr("其次 then")], rows)
