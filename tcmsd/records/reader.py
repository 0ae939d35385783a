"""The one reader of records."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Literal

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.language import marked, tr
from tcmsd.notices import warn
from tcmsd.privacy.identifiers import mask_text
from tcmsd.privacy.pseudonyms import pseudonym
from tcmsd.privacy.screening import Screen
from tcmsd.records.columns import (
    CHOICES_COLUMN,
    PERSON_FIELDS,
    Choices,
    add_choices,
    check_choices,
    layout_of,
    matching,
)
from tcmsd.records.headers import stored_name, with_stored_names
from tcmsd.records.names import gives_label_away, name_key, role_of, without_time
from tcmsd.records.nested import inner_cells, with_inner_fields
from tcmsd.records.record import MAX_RECORD_CHARACTERS, TEXT_FIELDS, Record
from tcmsd.records.sex_and_age import read_age, read_sex
from tcmsd.records.signs import sign_of
from tcmsd.records.template import SAMPLE, with_template
from tcmsd.records.unread import UnclearCodes, noticing_unread
from tcmsd.tables.cells import field_text
from tcmsd.tables.frames import frame_rows, is_frame, plain_rows
from tcmsd.tables.grids import KnownNames, Row, is_blank
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.tables.reader import read_table
from tcmsd.tables.sources import Origin, Source, too_long

Screened = tuple[int, dict[str, Any], tuple[str, ...]]  # a numbered row, and its identifiers

# JSON rows may differ in their keys, so a column counts as missing only after this many rows.
_ROWS_SEARCHED_FOR_COLUMN = 1000
# Exports often have two of these, and no result depends on which is taken.
_HARMLESS_RIVALS = ("id", "disease_code", "syndrome_code")
_NOT_STATED = ("未知", "不详", "未说明", "未知的性别", "未说明的性别", "0", "9", "***")
_DITTO = re.compile("[(（]?(?:[舌苔脉]{0,2}同[上前]|[〃〞″]+)[)）。]?")  # 同前 means an earlier visit
_ODD_SEX = marked("{name} has a sex that is not understood, and is not used, in {rows}; write 男 or 女.")
_ODD_AGE = marked(
    "{name} has an age that is not understood, and is not used, in {rows}; write it as 45岁 or 3月."
)
_COPIED = marked("{name} has 同上 or a ditto mark in {rows}; it is read as the cell above.")
_NOT_COPIED = marked("{name} has 同前, or 同上 with no cell above, in {rows}; write the words out.")
_CONTINUED = marked(
    "{name} has no id, sex or age in {rows}; each is read as a record of its own, "
    "so move its words up if it continues the row above."
)
_DIVIDED = marked(
    "{name} has the id and complaint of the row above, with other text, in {rows}; "
    "each is read as a record of its own, so move its words up if it continues that row."
)
_RIVALS = marked(
    "{name} has rival columns for {field} ({column}), which differ in {rows}; "
    "the first that is filled is used, unless --column {field}=NAME chooses."
)
_ROUNDED = marked(
    "{name} has ids that Excel has rounded in the column {column}, in {rows}; "
    "they are read as empty, so export that column again as text."
)
_CORRECTED = marked(
    "{name} has a syndrome that was changed after it was normalized, in {rows}; the changed one is used."
)


def read_records(
    source: Source | Iterable[Any],
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    columns: Mapping[str, str | Sequence[str]] | None = None,
    skip_bad: bool = False,
    drop: Sequence[str] = (),
) -> list[Record]:
    """Read the records of a file (JSON, CSV or Excel), of standard input ("-"), of bytes or of a table.

    `columns` says which column holds a field, as in `{"history": "病情摘要"}`.
    `drop` names columns to leave out.
    """
    drop = [drop] if isinstance(drop, str) else drop
    options = ReadOptions(encoding, sheet, columns or {}, skip_bad, drop)
    if isinstance(source, str | bytes | os.PathLike):
        return list(iter_records(source, options))
    rows = list(frame_rows(source) if is_frame(source) else source)
    if not all(isinstance(row, Mapping) for row in rows):
        raise TcmsdError("Records cannot be read from this; pass a file's name, its bytes, a table or dicts.")
    origin = Origin(tr("The table"), options, "row")
    return list(with_template(records_of(plain_rows(enumerate(rows, 1), origin), origin)))


def iter_records(
    source: Source, options: ReadOptions = DEFAULT_OPTIONS, *, raw_labels: bool = False, copied: bool = True
) -> Iterator[Record]:
    """Records one at a time. With `raw_labels`, a label's own column wins over norm_syndrome.

    `copied` says whether their columns go into an output, so that those that identify people need a warning.
    """
    origin = Origin.of(source, options)
    yield from with_template(records_of(rows_of(source, origin), origin, raw_labels, copied=copied))


def records_of(
    rows: Iterator[Row],
    origin: Origin,
    raw_labels: bool = False,
    *,
    numbered: bool = False,
    copied: bool = True,
) -> Iterator[Record]:
    """Turn rows into records. One with no id gets its position or, if `numbered`, its row's number."""
    choices = _choices(origin)
    label = "raw" if raw_labels or "syndrome" in choices else "normalized"
    rows = _without_dittos(_with_choices(with_stored_names(rows), choices, origin), origin)
    has_ids = False
    above: list[str | None] = []
    for position, (number, row, identifiers) in enumerate(_screened(rows, origin, copied), 1):
        layout = layout_of(row, label)
        for field, columns in layout.disagreements(row):
            if field not in _HARMLESS_RIVALS:
                raise origin.failure(
                    "{name} has rival columns for {field} ({columns}), which differ in {unit} {number}; "
                    "choose one, as in --column {field}={first}.",
                    field=field,
                    columns=", ".join(columns),
                    unit=tr(origin.unit),
                    number=number,
                    first=columns[0],
                )
            origin.remark(_RIVALS, number, column=", ".join(columns), field=field)
        for column in layout.rounded_ids(row):
            origin.remark(_ROUNDED, number, column=column)
        fields: dict[str, Any] = layout.fields(row)
        for field, read, remark in (("sex", read_sex, _ODD_SEX), ("age", read_age, _ODD_AGE)):
            if (cell := fields.get(field)) and cell not in _NOT_STATED and read(cell) is None:
                origin.remark(remark, number)
        if layout.corrected_label(row) is not None:
            origin.remark(_CORRECTED, number)
        if sum(len(fields.get(field, "")) for field in TEXT_FIELDS) > MAX_RECORD_CHARACTERS:
            origin.reject(number, too_long())
            continue
        has_ids = has_ids or bool(fields.get("id") or fields.get("patient"))
        person = [cell for name, cell in row.items() if layout.read_as.get(name) in PERSON_FIELDS]
        if has_ids and person and is_blank(person):
            origin.remark(_CONTINUED, number)
        own = [fields.get("id") or fields.get("patient"), *map(fields.get, TEXT_FIELDS)]
        if all(own[:2]) and own[:2] == above[:2] and own != above:
            origin.remark(_DIVIDED, number)
        above = own
        if not fields.get("id"):
            fields["id"] = fields.get("patient") or str(number if numbered else position)
        yield Record(**fields, columns=row, identifiers=identifiers, row=number, sheet=origin.sheet)
    origin.give_remarks()


def _choices(origin: Origin) -> dict[str, list[str]]:
    choices = check_choices(origin.options.columns)
    return {field: list(map(stored_name, names)) for field, names in choices.items()}


def _with_choices(rows: Iterator[Row], choices: Choices, origin: Origin) -> Iterator[Row]:
    """The rows with what --column says noted in each, once the columns that options name have been found."""
    chosen = list(chain.from_iterable(choices.values()))
    if CHOICES_COLUMN in map(stored_name, origin.options.drop):  # it may be damaged, so it goes unread
        rows = ((number, row | dict.fromkeys(row.keys() & {CHOICES_COLUMN}, "")) for number, row in rows)
    rows = ((number, with_inner_fields(row, chosen, origin.name)) for number, row in rows)
    named = {"--column": chosen, "--keep": origin.options.keep, "--drop": origin.options.drop}
    start = list(islice(rows, _ROWS_SEARCHED_FOR_COLUMN if any(named.values()) else 0))
    columns = {name: cell for _, row in start for name, cell in row.items()}
    for option, names in named.items():
        for name in [name for name in names if not matching(stored_name(name), columns)]:
            values = {"name": origin.name, "missing": name, "start": listed_columns([columns])}
            if option != "--drop":
                message = marked("{name} has no column {missing} ({start}); give {option} one of those.")
                raise TcmsdError(message, option=option, **values)
            warn("{name} has no column {missing} to drop ({start}).", **values)
    for number, row in chain(start, rows):
        if choices:
            add_choices(row, choices)
            # The output must name these as the choice does, even where the source had no header for one.
            row = {str(name) if name in chosen else name: cell for name, cell in row.items()}
        yield number, row


def _without_dittos(rows: Iterator[Row], origin: Origin) -> Iterator[Row]:
    """The rows with 同上 replaced by the cell above, in columns that are read, unless that was skipped."""
    above: Row = 0, {}
    for number, row in rows:
        for name, cell in row.items():
            is_ditto = type(cell) is str and len(cell) < 9 and _DITTO.fullmatch(cell.strip())
            if is_ditto and name in layout_of(row, "raw").read_as:
                is_next = origin.skipped.isdisjoint(range(above[0], number))
                if is_next and "前" not in cell and field_text(above[1].get(name)):
                    row[name] = above[1][name]
                origin.remark(_NOT_COPIED if _DITTO.fullmatch(field_text(row[name])) else _COPIED, number)
        above = number, dict(row)
        yield number, row


def _screened(rows: Iterator[Row], origin: Origin, copied: bool) -> Iterator[Screened]:
    """Each row as --mask and --drop leave it, with the values that identify its people."""
    dropped = {name_key(stored_name(name)) for name in origin.options.drop}
    kept = {name_key(stored_name(name)) for name in (*origin.options.keep, CHOICES_COLUMN)}
    screen = Screen(origin, copied, kept, dropped)
    codes = UnclearCodes()
    while batch := list(islice(rows, SAMPLE)):
        numbers, cells = zip(*batch, strict=True)
        fields: dict[str, str] = {}
        for row in {tuple(row): row for row in cells}.values():
            fields |= layout_of(row, "raw").read_as | layout_of(row).read_as
        screen.study(cells, fields)
        cleaned = [_without(screen.cleaned(row), dropped) for row in cells]
        codes.mark(cleaned)
        yield from zip(numbers, cleaned, map(screen.identifiers, cells), strict=True)


def _without(row: dict[str, Any], dropped: set[str]) -> dict[str, Any]:
    """The row without the dropped columns. A pseudonym replaces a dropped patient column."""
    kept = {name: cell for name, cell in row.items() if name_key(name) not in dropped} if dropped else row
    loses_patient = len(kept) < len(row) and not layout_of(kept).has("patient")
    if loses_patient and (patient := layout_of(row).fields(row).get("patient")):
        kept["patient"] = pseudonym(patient)
    return kept


def read_rows(source: Source, options: ReadOptions = DEFAULT_OPTIONS, kind: str = "record") -> Iterator[Row]:
    """The numbered rows of any kind of table that `names.toml` lists."""
    return with_stored_names(rows_of(source, Origin.of(source, options), kind))


def read_sheets(path: PathLike, options: ReadOptions, kind: str) -> Iterator[tuple[str, int, dict[str, Any]]]:
    """The numbered rows of every sheet that has a header and rows, each with its sheet's name, if any."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as workbook:
            sheets: list[str | None] = list(workbook.sheet_names)
    except (CalamineError, OSError):  # no workbook: the reader reads it, or says what is wrong
        sheets = [None]
    for sheet in sheets:
        origin = replace(Origin.of(path, replace(options, sheet=sheet)), names_other_sheets=False)
        rows, start = rows_of(path, origin, kind), []
        with suppress(TcmsdError) if sheet else nullcontext():
            start = [next(rows)]
        yield from ((sheet or "", number, row) for number, row in chain(start, rows))


def rows_of(source: Source, origin: Origin, kind: str = "record") -> Iterator[Row]:
    chosen = {name_key(name) for names in _choices(origin).values() for name in names}

    def is_known(name: str) -> bool:
        name = stored_name(name)
        if kind == "record" and "_" in name and (sign := sign_of(name)) and sign.by_default:
            return True  # under a group, as in 症状_咯血; alone, it is as likely a cell as a header
        return (role_of(name) or role_of(name, kind)) not in (None, "unread") or name_key(name) in chosen

    def is_prefix(name: str) -> bool:
        return gives_label_away(name) or without_time(name_key(name)) == ("", True)

    def holds_words(name: str) -> bool:
        return kind != "record" or (is_known(name) and role_of(name) not in PERSON_FIELDS)

    return read_table(source, origin, KnownNames(is_known, name_key, is_prefix, holds_words))


def requiring(
    records: Iterable[Record],
    *needs: Literal["text", "syndrome"],
    source: object = None,
    noticing: bool = True,
) -> Iterator[Record]:
    """The same records, or an error that lists the columns found if none holds what a command needs.

    Where that is text, and `noticing`, a warning names the columns that hold findings but are not read.
    """

    def has(record: Record, need: str) -> bool:
        fields = TEXT_FIELDS if need == "text" else (need,)
        return any(getattr(record, field) or layout_of(record.columns).has(field) for field in fields)

    records = iter(records)
    start, missing = [], list(needs)
    for record in islice(records, _ROWS_SEARCHED_FOR_COLUMN):
        start.append(record)
        if not (missing := [need for need in missing if not has(record, need)]):
            break
    if missing and start:
        what, field = (
            (tr("clinical text"), "history") if "text" in missing else (tr("syndrome labels"), "syndrome")
        )
        raise TcmsdError(
            "{source} has no column of {what} that tcmsd knows ({start}); "
            "name it with --column {field}=NAME.",
            source=source or tr("The file"),
            what=what,
            start=listed_columns(one.columns for one in start),
            field=field,
        )
    return noticing_unread(chain(start, records)) if noticing and "text" in needs else chain(start, records)


def listed_columns(rows: Iterable[Mapping[str, Any]]) -> str:
    found = chain.from_iterable([*row, *dict(inner_cells(row))] for row in rows)
    names = [name for name in dict.fromkeys(found) if name != CHOICES_COLUMN]
    if not any(map(role_of, names)):  # the header may be somebody's record
        names = list(map(mask_text, names[:41]))
    names = [name[:30] for name in names]
    return tr(
        "its columns are {names}{more}",
        names=", ".join(names[:40]) or tr("none"),
        more=", ..." if len(names) > 40 else "",
    )
