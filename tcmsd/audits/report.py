"""An audit's facts in words: a summary for the terminal, and an HTML page. Neither holds a record's text."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tcmsd.audits.checks import RARE, Facts
from tcmsd.evaluation import html

_DOUBTS_ON_SCREEN = 5
_BARS = 25
_KINDS = {
    "same_text": "the same text",
    "near_identical": "a near-identical text",
    "same_patient": "the same patient",
}


def summary(facts: Facts) -> str:
    lines = [f"{topic:<14}{sentence}" for topic, sentence in _sentences(facts).items()]
    for record, label, confidence, likeliest, probability in _doubt_rows(facts)[:_DOUBTS_ON_SCREEN]:
        lines.append(
            f"{'':<16}{record}: {label} ({confidence:.3f}); likeliest {likeliest} ({probability:.3f})"
        )
    return "\n".join(lines)


def write(path: Path, facts: Facts, lengths: np.ndarray) -> None:
    total = sum(facts["labels"].values())
    conflicts = [
        (
            _KINDS[kind],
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
        "One term": _abridged([" = ".join(names) for names in facts["same_term"]], 3) + ".",
        "Untidy labels": _abridged(facts["untidy_labels"], 3) + ".",
        "Unknown names": _abridged(facts["unknown_labels"], 3) + ".",
        "Giveaways": f"{len(facts['label_in_text']):,} records spell their own label."
        + ("" if from_disease is None else f" The disease alone gives {from_disease:.0%} of the labels."),
        "Identities": (f"Columns {'、'.join(columns)} (use --mask or --drop); " if columns else "No column; ")
        + f"{len(facts['personal_numbers_in_text']):,} texts hold a phone or identity number.",
        "Doubts": "The labels that a cross-validated model believes least:"
        if facts["doubts"]
        else "Too few labels or unrelated records to judge.",
    }


def _overlaps(facts: Facts) -> Iterator[str]:
    for row in facts["overlap"]:
        if found := [f"{row[kind]:,} with {words}" for kind, words in _KINDS.items() if row[kind]]:
            yield f"Of {row['part']} in {row['with']}: {', '.join(found)}."


def _abridged(names: Sequence[str], most: int) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return "; ".join(names[:most]) + more if names else "None"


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
    head.set(title="The commonest labels", xlabel="Records")
    tail.plot(range(1, len(counts) + 1), counts, ".-", color=html.COLOUR)
    tail.axhline(RARE, color="grey", linestyle="--")
    tail.set(title="The long tail", xlabel="Labels, commonest first", ylabel="Records", yscale="log")
    tail.yaxis.set_major_formatter("{x:g}")
    tail.tick_params(which="minor", labelleft=False)
    return html.figure(plot)


def _length_plot(lengths: np.ndarray, limit: int) -> str:
    plot = html.new_plot(10, 3)
    axes = plot.subplots()
    end = max(2 * limit, int(np.quantile(lengths, 0.99)))
    axes.hist(np.minimum(lengths, end), bins=60, range=(0, end), color=html.COLOUR)
    axes.axvline(limit, color="grey", linestyle="--", label="The encoder's limit")
    axes.set(xlabel="Characters (the last bar holds all longer texts)", ylabel="Records")
    axes.legend()
    return html.figure(plot)
