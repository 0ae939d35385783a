"""What --dataset means: a public data set, the example, or a file or folder of cases or of records."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from tcmsd import resources
from tcmsd.datasets.dataset import load_dataset
from tcmsd.datasets.groups import group_records
from tcmsd.datasets.splitting import PART_NAMED, PARTS
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.inquiry.cases import pickles
from tcmsd.inquiry.cases.case import FOLDS, Case, CaseSet, folds, symptoms_of
from tcmsd.inquiry.cases.rows import BadCase, layout, read_case
from tcmsd.inquiry.dialogues import Answer
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.language import english_or, marked, tr
from tcmsd.notices import inform, tracked, warn
from tcmsd.records.columns import check_choices, layout_of
from tcmsd.records.manifest import NORMALIZED
from tcmsd.records.names import name_key
from tcmsd.records.reader import rows_of
from tcmsd.records.record import Record
from tcmsd.tables.decoding import BAD_BYTE, open_text
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.tables.sources import Origin, open_source, undecodable

PUBLIC = ("dxy", "muzhi", "synthetic", "mz10")

_JSON_PARTS = re.compile(rf'\s*\{{\s*"({"|".join(PART_NAMED)})"\s*:\s*\[', re.IGNORECASE)

# The patient is asked about now, so what is past is a no.
_STATE_ANSWERS = {"present": Answer.YES, "denied": Answer.NO, "past": Answer.NO}

# The part that the file puts a row in, its number there, and the row.
Rows = Iterator[tuple[str, int, Any]]


def load_cases(dataset: PathLike, options: ReadOptions = DEFAULT_OPTIONS) -> CaseSet:
    """Read the cases, and say what they were."""
    cases = _read(dataset, options)
    everyone = [*cases.train, *cases.dev, *cases.test]
    sizes = [f"{len(part):,} {tr(name)}" for name in PARTS if (part := getattr(cases, name))]
    size = ", ".join(sizes) if len(everyone) > len(cases.train) else f"{len(everyone):,}"
    inform(
        "Cases: {name} ({size}; {symptoms:,} symptoms, {diagnoses:,} diagnoses).",
        name=cases.name,
        size=size,
        symptoms=len(symptoms_of(everyone)),
        diagnoses=len({case.diagnosis for case in everyone}),
    )
    if not any(case.explicit for case in everyone):
        warn("No case has an explicit symptom, so every dialogue starts from nothing.")
    return cases


def _read(dataset: PathLike, options: ReadOptions) -> CaseSet:
    if dataset in ("example", "tcm-sd"):
        return _from_records(dataset, options)
    path = resources.fetch(str(dataset)) if dataset in PUBLIC else Path(dataset)
    if not path.exists():
        raise TcmsdError(
            "There is no file {dataset}; check its name, or choose {public} or example.",
            dataset=dataset,
            public=", ".join(PUBLIC),
        )
    parts: dict[str, list[Case]] = {part: [] for part in PARTS}
    for file_part, file in _files(path):
        origin = Origin.of(file, options)
        rows = _rows(file, origin)
        if (first := next(rows, None)) is None:
            continue
        if _is_record(first[2], options):
            return _from_records(dataset, options)
        for part, case in _cases(chain([first], rows), origin):
            parts[part or file_part].append(case)
    if not any(parts.values()):
        if path.is_dir():
            return _from_records(dataset, options)
        raise TcmsdError("{dataset} holds no case; export it again with its rows.", dataset=dataset)
    return CaseSet(str(dataset), parts["train"], parts["dev"], parts["test"])


def input_files(dataset: PathLike) -> list[Path]:
    """The files that `load_cases` may read, so that no output replaces one."""
    return [*(file for _, file in _files(Path(dataset))), Path(dataset, NORMALIZED)]


def _from_records(dataset: PathLike, options: ReadOptions) -> CaseSet:
    records = load_dataset(dataset, options)
    train, dev, test = map(cases_from_records, (records.train, records.dev, records.test))
    if dataset == "example":
        train, test = folds(train, FOLDS, seed=0)[0]
    return CaseSet(records.name, train, dev, test, records.generated)


def cases_from_records(records: Sequence[Record]) -> list[Case]:
    knowledge = load_knowledge()
    grouped = zip(tracked("Reading findings", records), group_records(records), strict=True)
    return [_record_case(record, str(group), knowledge) for record, group in grouped]


def _record_case(record: Record, group: str, knowledge: Knowledge) -> Case:
    """A record as a case. Its complaint is explicit or, if it has none, the history's first two findings."""
    reading = knowledge.read(record)
    said = {
        name: _STATE_ANSWERS.get(mention.state, Answer.UNKNOWN)
        for name, mention in reading.findings.items()
        if not mention.routine
    }
    mentioned = [mention for mention in reading.mentions if mention.name in said]
    volunteered = [mention.name for mention in mentioned if mention.field == "complaint"]
    if not record.complaint:
        present = (
            mention.name
            for mention in mentioned
            if mention.field == "history" and mention.state == "present" and said[mention.name] == Answer.YES
        )
        volunteered = list(dict.fromkeys(present))[:2]
    return Case({name: said[name] for name in volunteered}, said, record.syndrome, record.id, group)


def _files(path: Path) -> list[tuple[str, Path]]:
    """Each part with its file. A folder has files named by part (train_set.json, test.pk), or goal_set.p."""
    if not path.is_dir():
        return [("train", path)]
    found: dict[str, Path] = {}
    for file in sorted(path.iterdir()):
        part = PART_NAMED.get(re.sub(r"([_-]set)?\..*", "", file.name.lower()))
        if part and file.is_file() and file.stat().st_size and found.setdefault(part, file) != file:
            raise TcmsdError(
                "Both {found} and {file} could be the {part} part; move one of them away.",
                found=found[part],
                file=file,
                part=part,
            )
    return list(found.items()) or [("train", file) for file in path.glob("goal_set.p")]


def _rows(file: Path, origin: Origin) -> Rows:
    if file.suffix.lower() in pickles.SUFFIXES:
        return _rows_in(pickles.read_plain_pickle(file), origin)
    if file.suffix.lower() == ".json" and _JSON_PARTS.match(text := _text(file, origin)):
        if BAD_BYTE in text:
            raise TcmsdError("{file} {undecodable}; save it as UTF-8.", file=file, undecodable=undecodable())
        try:
            return _rows_in(json.loads(text), origin)
        except (ValueError, RecursionError) as error:
            cause = english_or(error, type(error).__name__)
            raise TcmsdError(
                "{file} is not valid JSON ({cause}); correct it, or export it again.", file=file, cause=cause
            ) from None
    return (("", number, row) for number, row in rows_of(file, origin, "case"))


def _text(file: Path, origin: Origin) -> str:
    with open_source(file, origin) as stream:
        return open_text(stream, origin).read()


def _rows_in(content: Any, origin: Origin) -> Rows:
    """Yield (part, number, row) from a list of cases, or from such lists by part. Other keys are skipped."""
    origin.unit = marked("case")
    lists = {"": content}
    if isinstance(content, dict):
        lists = {
            key.lower(): rows
            for key, rows in content.items()
            if isinstance(key, str) and key.lower() in PART_NAMED
        }
    if not lists or not all(isinstance(rows, list | tuple) for rows in lists.values()):
        raise TcmsdError(
            "{name} holds no list of cases; save one, or one each under train and test.", name=origin.name
        )
    for key, rows in lists.items():
        origin.unit = tr("{key} case", key=key) if key else "case"
        for number, row in enumerate(rows, 1):
            yield PART_NAMED.get(key, ""), number, row


def _is_record(row: Any, options: ReadOptions) -> bool:
    """Whether a row is a clinical record: it has free text, and no lists of symptoms."""
    if not isinstance(row, dict) or not all(isinstance(name, str) for name in row):
        return False
    if layout(tuple(row))[0].keys() & {"goal", "explicit", "implicit"}:
        return False
    dropped = set(map(name_key, options.drop))
    kept = layout_of({name: "" for name in row if name_key(name) not in dropped})
    has_text = any(part != "signs" for parts in kept.texts.values() for _, part in parts)
    return has_text or bool(options.columns.keys() - {"syndrome"})


def _cases(rows: Iterable[tuple[str, int, Any]], origin: Origin) -> Iterator[tuple[str, Case]]:
    dropped = set(map(name_key, origin.options.drop))
    diagnosis = next(iter(check_choices(origin.options.columns).get("syndrome", [])), "")
    for position, (part, number, row) in enumerate(rows, 1):
        if isinstance(row, dict):
            row = {
                name: cell
                for name, cell in row.items()
                if isinstance(name, str) and name_key(name) not in dropped
            }
            if position == 1 and "goal" not in row and "diagnosis" not in layout(tuple(row), diagnosis)[0]:
                raise TcmsdError(
                    "{name} has no column of diagnoses; "
                    "call it diagnosis, or name it with --column syndrome=NAME.",
                    name=origin.name,
                )
        try:
            named_part, case = read_case(row, position, diagnosis)
        except BadCase as fault:
            origin.reject(number, str(fault))
        else:
            yield part or named_part, case
