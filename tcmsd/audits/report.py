"""An audit's facts in words: a summary for the terminal, and an HTML page. Neither holds a record's text."""

from collections.abc import Callable
from pathlib import Path

from rich.cells import set_cell_size

from tcmsd.audits.checks import RARE, Facts
from tcmsd.evaluation import html
from tcmsd.language import marked, tr
from tcmsd.rendering import render

_DOUBTS_ON_SCREEN = 5
_DOUBT_COLUMNS = ("syndrome", "confidence", "likeliest", "probability")
_BARS = 25
_KINDS = {
    "same_text": marked("the same text"),
    "near_identical": marked("a near-identical text"),
    "same_patient": marked("the same patient"),
}


def summary(facts: Facts) -> str:
    lines = [set_cell_size(topic, 14) + sentence for topic, sentence in _sentences(facts).items()]
    for doubt in facts["doubts"][:_DOUBTS_ON_SCREEN]:
        figures = tr("{syndrome} ({confidence:.3f}); likeliest {likeliest} ({probability:.3f})", **doubt)
        lines.append(f"{'':16}{_name(doubt)}: {figures}")
    return "\n".join(lines)


def write(path: Path, facts: Facts) -> None:
    total = sum(facts["labels"].values())
    html.write_template(
        path,
        "audit.html",
        facts=facts,
        sentences=_sentences(facts),
        label_plot=_label_plot(facts["labels"]) if total else "",
        shares=[(label, count, count / total) for label, count in facts["labels"].items()],
        kinds=_KINDS,
        overlap=[row.values() for row in facts["overlap"]],
        giveaways=[row.values() for row in facts["label_in_text"]],
        doubts=[[_name(one), *map(one.get, _DOUBT_COLUMNS)] for one in facts["doubts"]],
    )


def _sentences(facts: Facts) -> dict[str, str]:
    sentences = {}

    def topic(title: str, caller: Callable[[], str]) -> str:
        sentences[title] = caller().replace("\n", "")
        return ""

    render("audit.txt", **facts, topic=topic, kinds=_KINDS, rare=RARE)
    return sentences


def _name(doubt: Facts) -> str:
    return f"{doubt['part']} {doubt['id']}".strip()


def _label_plot(labels: dict[str, int]) -> str:
    plot = html.new_plot(10, 5)
    head, tail = plot.subplots(1, 2)
    names, counts = [name[:12] for name in labels][:_BARS], list(labels.values())
    head.barh(range(len(names)), counts[:_BARS], tick_label=names, color=html.COLOUR)
    head.invert_yaxis()
    head.set(title=tr("The commonest labels"), xlabel=tr("Records"))
    tail.plot(range(1, len(counts) + 1), counts, ".-", color=html.COLOUR)
    tail.axhline(RARE, color="grey", linestyle="--")
    tail.set(
        title=tr("The long tail"), xlabel=tr("Labels, commonest first"), ylabel=tr("Records"), yscale="log"
    )
    tail.yaxis.set_major_formatter("{x:g}")
    tail.tick_params(which="minor", labelleft=False)
    return html.figure(plot)
