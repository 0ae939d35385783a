"""An audit's facts in words: a summary for the terminal, and an HTML page. Neither holds a record's text."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tcmsd.audits.checks import RARE, Facts
from tcmsd.evaluation.html import figure, heading, paragraph, table, write_page

_ON_SCREEN = 5
_ON_PAGE = 200
_BARS = 25
_COLOUR = "#2f6f62"
_KINDS = {
    "same_text": "the same text",
    "near_identical": "a near-identical text",
    "same_patient": "the same patient",
}
_DOUBT_COLUMNS = ("Record", "Label", "Its probability", "Likeliest label", "Its probability")


def summary(facts: Facts) -> str:
    lines = [f"{topic:<14}{sentence}" for topic, sentence in _sentences(facts).items()]
    for record, label, confidence, likeliest, probability in _doubt_rows(facts, _ON_SCREEN):
        lines.append(
            f"{'':<16}{record}: {label} ({confidence:.3f}); likeliest {likeliest} ({probability:.3f})"
        )
    return "\n".join(lines)


def write(path: Path, facts: Facts, lengths: np.ndarray) -> None:
    said = _sentences(facts)
    total = sum(facts["labels"].values())
    shares = [(label, count, count / total) for label, count in facts["labels"].items()]
    conflicts = [
        (_KINDS[kind], _some(found["ids"], 10), "、".join(f"{k} ×{v}" for k, v in found["labels"].items()))
        for kind, duplicates in facts["duplicates"].items()
        for found in duplicates["with_different_labels"]
    ]
    overlap = [[row["part"], row["with"], *(row[kind] for kind in _KINDS)] for row in facts["overlap"]]
    write_page(
        path,
        "Data audit",
        table(("Check", "Finding"), said.items()),
        heading("Labels"),
        _label_plot(facts["labels"]) if total else "",
        _listing(("Label", "Records", "Share"), shares),
        heading("Text lengths"),
        paragraph(f"{said['Lengths']} A Chinese character is one token; the encoder does not see the rest."),
        _length_plot(lengths, facts["lengths"]["limit"]),
        heading("Empty fields"),
        table(("Field", "Records in which it is empty"), facts["empty_fields"].items()),
        heading("Duplicates with different labels"),
        paragraph("No model can get all of these right. Near-identical texts may differ in what decides."),
        _listing(("Sharing", "Records", "Labels"), conflicts),
        heading("Overlap between parts"),
        paragraph(
            "Records that a model has in effect seen flatter its score. `tcmsd split` keeps them together."
        ),
        _listing(("Records of", "Found in", *(f"With {kind}" for kind in _KINDS.values())), overlap),
        heading("Labels that are one standard term"),
        paragraph("Only habit tells these apart. A rule file for `tcmsd normalize` can merge them."),
        _listing(("Labels",), [["、".join(names)] for names in facts["same_term"]]),
        heading("Text that gives its label away"),
        paragraph("A model learns to copy such a label, and fails on a record written before the diagnosis."),
        _listing(("Record", "Label", "Field"), [list(found.values()) for found in facts["label_in_text"]]),
        heading("Phone and identity numbers in the text"),
        _listing(("Record",), [[name] for name in facts["personal_numbers_in_text"]]),
        heading("Labels most likely to be wrong"),
        paragraph(
            "Each record was scored by a model that had seen neither it nor its near twins. "
            "A low probability is a reason for a doctor to read the record again, not a proof: "
            "rare labels also score low."
        ),
        _listing(_DOUBT_COLUMNS, _doubt_rows(facts, len(facts["doubts"]))),
    )


def _sentences(facts: Facts) -> dict[str, str]:
    labels, tail, lengths = facts["labels"], facts["long_tail"], facts["lengths"]
    parts = ", ".join(f"{count:,} {part}" for part, count in facts["parts"].items())
    commonest = "".join(f"; the commonest, {name}, has {labels[name]:,} records" for name in list(labels)[:1])
    empty = ", ".join(f"{field} in {count:,}" for field, count in facts["empty_fields"].items() if count)
    same, near = (
        f"{found['records']:,} records in {found['sets']:,} sets, "
        f"{len(found['with_different_labels']):,} of them with different labels."
        for found in facts["duplicates"].values()
    )
    from_disease = facts["accuracy_from_disease"]
    columns = facts["identifying_columns"]
    return {
        "Records": f"{facts['records']:,}"
        + (f" ({parts})." if parts else ".")
        + (" They are generated, and say nothing about patients." if facts["generated"] else ""),
        "Labels": f"{len(labels):,}{commonest}.",
        "Long tail": f"{tail['labels']:,} labels have under {RARE} records ({tail['records']:,} in all), "
        f"and {tail['with_one_record']:,} have one.",
        "Lengths": f"Median {lengths['median']:,} characters, longest {lengths['longest']:,}; "
        f"{lengths['over_limit']:,} records pass an encoder's limit of {lengths['limit']}.",
        "Empty fields": f"{empty or 'None'}.",
        "Duplicates": same,
        "Near twins": near,
        "Overlap": (" ".join(_overlaps(facts)) or "None.") if parts else "The data is not split.",
        "One term": _some([" = ".join(names) for names in facts["same_term"]], 3) + ".",
        "Untidy labels": _some(facts["untidy_labels"], 3) + ".",
        "Unknown names": _some(facts["unknown_labels"], 3) + ".",
        "Giveaways": f"{len(facts['label_in_text']):,} records spell their own label."
        + ("" if from_disease is None else f" The disease alone gives {from_disease:.0%} of the labels."),
        "Identities": (
            f"Columns {'、'.join(columns)} (leave them out with --drop); " if columns else "No column; "
        )
        + f"{len(facts['personal_numbers_in_text']):,} texts hold a phone or identity number.",
        "Doubts": "The labels that a cross-validated model believes least:"
        if facts["doubts"]
        else "Too few labels or unrelated records to judge.",
    }


def _overlaps(facts: Facts) -> Iterator[str]:
    for row in facts["overlap"]:
        if found := [f"{row[kind]:,} with {words}" for kind, words in _KINDS.items() if row[kind]]:
            yield f"Of {row['part']} in {row['with']}: {', '.join(found)}."


def _some(names: Sequence[str], most: int) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return "; ".join(names[:most]) + more if names else "None"


def _doubt_rows(facts: Facts, most: int) -> list[tuple[Any, ...]]:
    return [
        (f"{d['part']} {d['id']}".strip(), d["syndrome"], d["confidence"], d["likeliest"], d["probability"])
        for d in facts["doubts"][:most]
    ]


def _listing(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    if not rows:
        return paragraph("None.")
    more = (
        paragraph(f"The first {_ON_PAGE} of {len(rows):,}; --json gives them all.") if rows[_ON_PAGE:] else ""
    )
    return table(header, rows[:_ON_PAGE]) + more


def _label_plot(labels: dict[str, int]) -> str:
    from matplotlib.figure import Figure

    plot = Figure(figsize=(10, 5), layout="constrained")
    head, tail = plot.subplots(1, 2)
    names, counts = [name[:12] for name in labels][:_BARS], list(labels.values())
    head.barh(range(len(names)), counts[:_BARS], tick_label=names, color=_COLOUR)
    head.invert_yaxis()
    head.set(title="The commonest labels", xlabel="Records")
    tail.plot(range(1, len(counts) + 1), counts, ".-", color=_COLOUR)
    tail.axhline(RARE, color="grey", linestyle="--")
    tail.set(title="The long tail", xlabel="Labels, commonest first", ylabel="Records", yscale="log")
    tail.yaxis.set_major_formatter("{x:g}")
    tail.tick_params(which="minor", labelleft=False)
    return figure(plot)


def _length_plot(lengths: np.ndarray, limit: int) -> str:
    from matplotlib.figure import Figure

    plot = Figure(figsize=(10, 3), layout="constrained")
    axes = plot.subplots()
    end = max(2 * limit, int(np.quantile(lengths, 0.99)))
    axes.hist(np.minimum(lengths, end), bins=60, range=(0, end), color=_COLOUR)
    axes.axvline(limit, color="grey", linestyle="--", label="The encoder's limit")
    axes.set(xlabel="Characters (the last bar holds all longer texts)", ylabel="Records")
    axes.legend()
    return figure(plot)
