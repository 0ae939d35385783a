"""What the audit counts. Each check gives plain values, ready for JSON, and never a record's text."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from tcmsd.datasets.groups import join, same_patient, twins
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.rules import Rules
from tcmsd.privacy.columns import identifying_columns
from tcmsd.privacy.recognizers import has_contact
from tcmsd.records.record import INPUT_FIELDS, TEXT_FIELDS, Record
from tcmsd.text.folding import fold
from tcmsd.text.sections import fold_field

Facts = dict[str, Any]

RARE = 10  # the TCM-SD paper sets aside labels with fewer records
ENCODER_LIMIT = 510  # BERT's 512 tokens, less its two marks; a Chinese character is one token
# A shorter name, such as 气虚, is also an everyday word of a history, so it counts only with its 证.
_SHORTEST_BARE_NAME = 4


def distribution(records: Sequence[Record]) -> Facts:
    counts = Counter(record.syndrome for record in records if record.syndrome)
    rare = [count for count in counts.values() if count < RARE]
    return {
        "labels": dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))),
        "long_tail": {"labels": len(rare), "records": sum(rare), "with_one_record": rare.count(1)},
    }


def fields(records: Sequence[Record]) -> Facts:
    lengths = np.array([sum(map(len, record.texts().values())) for record in records])
    empty = {name: sum(not getattr(r, name).strip() for r in records) for name in (*INPUT_FIELDS, "syndrome")}
    return {
        "lengths": {
            "median": int(np.median(lengths)),
            "longest": int(lengths.max()),
            "limit": ENCODER_LIMIT,
            "over_limit": int((lengths > ENCODER_LIMIT).sum()),
        },
        "empty_fields": {**empty, "all_text": int((lengths == 0).sum())},
    }


def repeats(records: Sequence[Record], parts: Sequence[str]) -> tuple[Facts, list[int]]:
    """Duplicates and the overlap of the parts. Also each record's group, to save a second search."""
    copies = _sets(hash("".join(fold("".join(r.texts().values())).split())) or None for r in records)
    copy_links = [pair for members in copies for pair in pairwise(members)]
    twin_links, patient_links = list(twins(records)), list(same_patient(records))
    kinds = {
        "same_text": copies,
        "near_identical": _sets(join(records, [*twin_links, *copy_links])),
        "same_patient": _sets(join(records, patient_links)),
    }

    def labels(members: list[int]) -> Counter[str]:
        return Counter(records[index].syndrome for index in members if records[index].syndrome)

    duplicates = {
        kind: {
            "sets": len(kinds[kind]),
            "records": sum(map(len, kinds[kind])),
            "with_different_labels": [
                {"ids": [records[index].id for index in members], "labels": dict(counts.most_common())}
                for members in kinds[kind]
                if len(counts := labels(members)) > 1
            ],
        }
        for kind in ("same_text", "near_identical")
    }
    names = list(dict.fromkeys(parts))
    overlap = [
        {"part": part, "with": other}
        | {kind: _count_shared(sets, parts, part, other) for kind, sets in kinds.items()}
        for position, other in enumerate(names)
        for part in names[position + 1 :]
    ]
    return {"duplicates": duplicates, "overlap": overlap}, join(records, [*twin_links, *patient_links])


def naming(labels: Iterable[str], rules: Rules, knowledge: Knowledge) -> Facts:
    """Labels that are one standard term, that `normalize` would change, and that no rule knows."""
    decisions = {label: rules.decide(label) for label in labels}
    terms = defaultdict(list)
    for label, decision in decisions.items():
        if decision.result:
            entry = knowledge.syndromes.get(decision.result)
            usual = entry.same_as if entry and entry.same_as else decision.result
            terms[rules.decide(usual).code or usual].append(label)
    return {
        "same_term": [names for names in terms.values() if len(names) > 1],
        "untidy_labels": [label for label, decision in decisions.items() if decision.result != label],
        "unknown_labels": [label for label, decision in decisions.items() if decision.outcome == "unknown"],
    }


def giveaways(records: Sequence[Record]) -> Facts:
    """Label leakage: the records whose input spells their label, and the accuracy from disease alone."""
    keys = {label: label_key(label) for label in {record.syndrome for record in records} - {""}}
    spelled = []
    for record in records:
        if not (key := keys.get(record.syndrome)):
            continue
        forms = (key,) if len(key) >= _SHORTEST_BARE_NAME else (f"{key}证", f"{key}型", f"证属{key}")
        for field, text in record.texts(INPUT_FIELDS).items():
            if _holds(text, forms) and _holds(fold_field(text).folded, forms):
                spelled.append({"id": record.id, "syndrome": record.syndrome, "field": field})
                break
    return {"label_in_text": spelled, "accuracy_from_disease": _accuracy_from_disease(records)}


def identities(records: Sequence[Record]) -> Facts:
    texts = ((record.id, " ".join(record.texts(TEXT_FIELDS).values())) for record in records)
    return {
        "identifying_columns": identifying_columns([record.columns for record in records]),
        "personal_numbers_in_text": [name for name, text in texts if has_contact(text)],
    }


def _holds(text: str, forms: Sequence[str]) -> bool:
    folded = fold(text)
    return any(form in folded for form in forms)


def _sets(keys: Iterable[Hashable]) -> list[list[int]]:
    """The positions that share a key, for each key but None that occurs twice or more."""
    found = defaultdict(list)
    for index, key in enumerate(keys):
        found[key].append(index)
    return [members for key, members in found.items() if key is not None and len(members) > 1]


def _count_shared(sets: list[list[int]], parts: Sequence[str], part: str, other: str) -> int:
    """How many records of `part` share a set with a record of `other`."""
    counts = (Counter(parts[index] for index in members) for members in sets)
    return sum(count[part] for count in counts if count[other])


def _accuracy_from_disease(records: Sequence[Record]) -> float | None:
    """The leave-one-out accuracy of guessing the commonest label of each record's disease."""
    by_disease: dict[str, Counter[str]] = defaultdict(Counter)
    for record in records:
        if record.disease and record.syndrome:
            by_disease[record.disease][record.syndrome] += 1
    right = 0.0
    for counts in by_disease.values():
        first, second, *rest = [*sorted(counts.values(), reverse=True), 0]
        if first > 1 and first - 1 >= second:
            right += first / (1 + [second, *rest].count(first - 1))  # a tie is a toss-up
    total = sum(counts.total() for counts in by_disease.values())
    return right / total if total else None
