"""An audit's facts in words: a summary for the terminal, and an HTML page. Neither holds a record's text."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from rich.cells import set_cell_size

from tcmsd.audits.checks import RARE, Facts
from tcmsd.evaluation import html
from tcmsd.language import marked, tr

_DOUBTS_ON_SCREEN = 5
_BARS = 25
_KINDS = {
    "same_text": marked("the same text"),
    "near_identical": marked("a near-identical text"),
    "same_patient": marked("the same patient"),
}


def summary(facts: Facts) -> str:
    lines = [set_cell_size(topic, 14) + sentence for topic, sentence in _sentences(facts).items()]
    for record, label, confidence, likeliest, probability in _doubt_rows(facts)[:_DOUBTS_ON_SCREEN]:
        lines.append(
            " " * 16
            + tr(
                "{record}: {label} ({confidence:.3f}); likeliest {likeliest} ({probability:.3f})",
                record=record,
                label=label,
                confidence=confidence,
                likeliest=likeliest,
                probability=probability,
            )
        )
    return "\n".join(lines)


def write(path: Path, facts: Facts, lengths: np.ndarray) -> None:
    total = sum(facts["labels"].values())
    conflicts = [
        (
            tr(_KINDS[kind]),
            _abridged(found["ids"], 10),
            "、".join(f"{k} ×{v}" for k, v in found["labels"].items()),
        )
        for kind, duplicates in facts["duplicates"].items()
        for found in duplicates["with_different_labels"]
    ]
    html.write_template(
        path,
        "audit.html",
        facts=facts,
        sentences=_sentences(facts),
        label_plot=_label_plot(facts["labels"]) if total else "",
        shares=[(label, count, count / total) for label, count in facts["labels"].items()],
        length_plot=_length_plot(lengths, facts["lengths"]["limit"]),
        conflicts=conflicts,
        overlap=[row.values() for row in facts["overlap"]],
        giveaways=[row.values() for row in facts["label_in_text"]],
        doubts=_doubt_rows(facts),
    )


def _sentences(facts: Facts) -> dict[str, str]:
    labels, tail, lengths = facts["labels"], facts["long_tail"], facts["lengths"]
    parts = ", ".join(f"{count:,} {tr(part)}" for part, count in facts["parts"].items())
    commonest = "".join(
        tr("; the commonest, {name}, has {labels:,} records", name=name, labels=labels[name])
        for name in list(labels)[:1]
    )
    empty = ", ".join(
        tr("{field} in {count:,}", field=tr(field), count=count)
        for field, count in facts["empty_fields"].items()
        if count
    )
    same, near = (
        tr(
            "{records:,} records in {sets:,} sets, {with_different_labels:,} of them with different labels.",
            records=found["records"],
            sets=found["sets"],
            with_different_labels=len(found["with_different_labels"]),
        )
        for found in facts["duplicates"].values()
    )
    from_disease = facts["accuracy_from_disease"]
    columns = facts["identifying_columns"]
    return {
        tr("Records"): f"{facts['records']:,}"
        + (f" ({parts})" if parts else "")
        + tr(".")
        + (tr(" They are generated, and say nothing about patients.") if facts["generated"] else ""),
        tr("Labels"): f"{len(labels):,}{commonest}" + tr("."),
        tr("Long tail"): tr(
            "{labels:,} labels have under {rare} records ({records:,} in all), "
            "and {with_one_record:,} have one.",
            labels=tail["labels"],
            rare=RARE,
            records=tail["records"],
            with_one_record=tail["with_one_record"],
        ),
        tr("Lengths"): tr(
            "Median {median:,} characters, longest {longest:,}; "
            "{over_limit:,} records pass an encoder's limit of {limit}.",
            median=lengths["median"],
            longest=lengths["longest"],
            over_limit=lengths["over_limit"],
            limit=lengths["limit"],
        ),
        tr("Empty fields"): empty + tr(".") if empty else tr("None."),
        tr("Duplicates"): same,
        tr("Near twins"): near,
        tr("Overlap"): (" ".join(_overlaps(facts)) or tr("None.")) if parts else tr("The data is not split."),
        tr("One term"): _abridged([" = ".join(names) for names in facts["same_term"]], 3) + tr("."),
        tr("Untidy labels"): _abridged(facts["untidy_labels"], 3) + tr("."),
        tr("Unknown names"): _abridged(facts["unknown_labels"], 3) + tr("."),
        tr("Giveaways"): tr("{count:,} records spell their own label.", count=len(facts["label_in_text"]))
        + (
            ""
            if from_disease is None
            else tr(" The disease alone gives {share:.0%} of the labels.", share=from_disease)
        ),
        tr("Identities"): (
            tr("Columns {columns} (use --mask or --drop); ", columns="、".join(columns))
            if columns
            else tr("No column; ")
        )
        + tr(
            "{count:,} texts hold a phone or identity number.",
            count=len(facts["personal_numbers_in_text"]),
        ),
        tr("Doubts"): tr("The labels that a cross-validated model believes least:")
        if facts["doubts"]
        else tr("Too few labels or unrelated records to judge."),
    }


def _overlaps(facts: Facts) -> Iterator[str]:
    for row in facts["overlap"]:
        if found := [
            tr("{row:,} with {words}", row=row[kind], words=tr(words))
            for kind, words in _KINDS.items()
            if row[kind]
        ]:
            part, other = tr(row["part"]), tr(row["with"])
            yield tr("Of {part} in {other}: {found}.", part=part, other=other, found=", ".join(found))


def _abridged(names: Sequence[str], most: int) -> str:
    more = tr(" and {names:,} more", names=len(names) - most) if len(names) > most else ""
    return "; ".join(names[:most]) + more if names else tr("None")


def _doubt_rows(facts: Facts) -> list[tuple[Any, ...]]:
    return [
        (f"{d['part']} {d['id']}".strip(), d["syndrome"], d["confidence"], d["likeliest"], d["probability"])
        for d in facts["doubts"]
    ]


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


def _length_plot(lengths: np.ndarray, limit: int) -> str:
    plot = html.new_plot(10, 3)
    axes = plot.subplots()
    end = max(2 * limit, int(np.quantile(lengths, 0.99)))
    axes.hist(np.minimum(lengths, end), bins=60, range=(0, end), color=html.COLOUR)
    axes.axvline(limit, color="grey", linestyle="--", label=tr("The encoder's limit"))
    axes.set(xlabel=tr("Characters (the last bar holds all longer texts)"), ylabel=tr("Records"))
    axes.legend()
    return html.figure(plot)
