"""`tcmsd consult`. The dialogue goes to standard error, so that standard output holds only the summary."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tcmsd.cli import options
from tcmsd.cli.dialogue import STOP, UNDO, read_reply, say
from tcmsd.cli.output import print_json, print_text, print_wrapped, suggest_next
from tcmsd.cli.predict import print_prediction
from tcmsd.errors import TcmsdError
from tcmsd.notices import inform

if TYPE_CHECKING:
    from tcmsd.consult.consultation import Consultation
    from tcmsd.consult.summary import Summary

_HELP = "回答 是(y)、否(n)、不知道(?) 或选项的序号，也可直接写症状。撤销(u) 退回一步，结束(q) 给出小结。"
_HEADINGS = {"present": "现有", "denied": "否认", "past": "既往"}


def command(
    text: Annotated[str, Argument(metavar="[TEXT]", help="What is known so far.", show_default=False)] = "",
    model: options.Model = None,
    method: options.OwnMethod = None,
    top_k: Annotated[int, Option(min=1, help="How many syndromes the summary lists.")] = 5,
    candidates: options.Candidates = None,
    disease: options.Disease = None,
    as_json: options.Json = False,
    mask: options.Mask = False,
) -> None:
    """Ask what best separates the likely syndromes, in Chinese."""
    from tcmsd.consult.consultation import Consultation
    from tcmsd.models.methods import describe, load

    loaded = load(model, method=method).with_options(candidates, disease, None)
    consultation = Consultation(options.masked(text, mask), loaded, top_k)
    inform("Consulting with {model}.", model=describe(model))
    _converse(consultation, mask)
    if as_json:
        print_json(consultation.summary.to_dict() | {"transcript": consultation.transcript})
    else:
        _print_summary(consultation.summary)
    suggest_next("serve", model=model, method=method)


def _converse(consultation: "Consultation", mask: bool) -> None:
    say(_HELP)
    while True:
        _ask(consultation.summary, len(consultation.transcript) + 1)
        reply = read_reply(mask)
        if reply is None or reply.lower() in STOP:
            return
        if reply.lower() in UNDO:
            say("已撤销。" if consultation.undo() else "没有可撤销的回答。")
        elif reply:
            try:
                consultation.answer(reply)
            except TcmsdError as error:
                say(str(error))
        elif consultation.question is None:
            return


def _ask(summary: "Summary", number: int) -> None:
    question = summary.question
    say("")
    if summary.emergency:
        say(f"！！{summary.warnings[0]}")
    if summary.predictions and (question is None or question.kind != "open"):
        say("目前：" + "，".join(f"{one.syndrome} {one.probability:.0%}" for one in summary.predictions[:3]))
    if question is None:
        say("没有更多有助于鉴别的问题了。可继续补充或撤销，直接回车给出小结。")
        return
    rivals = f"（鉴别：{'、'.join(question.separates)}）" if question.separates else ""
    say(f"{number}. {question.text}{rivals}")
    options = [f"{place}) {option.label}" for place, option in enumerate(question.options, 1)]
    if question.multiple:
        say("   " + "  ".join(options) + "（可多选，如 1 2）")
    elif question.kind in ("tongue", "pulse", "finger", "sex"):
        say("\n".join(f"   {option}" for option in options))


def _print_summary(summary: "Summary") -> None:
    say("")
    print_prediction(summary)
    print_text()
    if summary.patient:
        print_wrapped(f"患者：{summary.patient}")
    stated = [finding for finding in summary.findings if not (finding.routine or finding.implied)]
    for state, heading in _HEADINGS.items():
        if names := [finding.name for finding in stated if finding.state == state]:
            print_wrapped(f"{heading}：{'、'.join(names)}")
    for sentence in summary.unsettled:
        print_wrapped(f"待定：{sentence}")
    print_text("以上仅辅助临床医师判断，不能代替诊断，也不是治疗建议。")
