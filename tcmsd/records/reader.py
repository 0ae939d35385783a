"""The one reader of records."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Literal, TypeVar

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.language import marked, tr
from tcmsd.notices import inform, warn
from tcmsd.privacy.masking import mask_text
from tcmsd.privacy.screening import Screen
from tcmsd.records.columns import (
    CHOICES_COLUMN,
    PERSON_FIELDS,
    UNREAD,
    add_choices,
    check_choices,
    layout_of,
    matching,
)
from tcmsd.records.headers import stored_name, with_stored_names
from tcmsd.records.names import gives_label_away, name_key, role_of, without_time
from tcmsd.records.record import MAX_RECORD_CHARACTERS, TEXT_FIELDS, Record
from tcmsd.records.sex_and_age import read_age, read_sex
from tcmsd.records.signs import bare_codes, sign_of
from tcmsd.records.template import SAMPLE, with_template
from tcmsd.records.unread import noticing_unread
from tcmsd.tables.cells import cell_text
from tcmsd.tables.frames import frame_rows, is_frame, plain_rows
from tcmsd.tables.grids import KnownNames, Row, is_blank
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.tables.reader import read_table
from tcmsd.tables.sources import Origin, Source, too_long

T = TypeVar("T")
Screened = tuple[int, dict[str, Any], tuple[str, ...]]  # a numbered row, and its identifiers

# JSON rows may differ in their keys, so a column counts as missing only after this many rows.
_ROWS_SEARCHED_FOR_COLUMN = 1000
# Exports often have two of these, and no result depends on which is taken.
_HARMLESS_RIVALS = ("id", "disease_code", "syndrome_code")
_NOT_STATED = ("未知", "不详", "未说明", "未知的性别", "未说明的性别", "0", "9", "***")
_DITTO_MARK = re.compile("[舌苔脉]?(?:同上|同前|〃)。?")
_ODD_SEX = marked("{name} has a sex that is not understood, and is not used, in {rows}; write 男 or 女.")
_ODD_AGE = marked(
    "{name} has an age that is not understood, and is not used, in {rows}; write it as 45岁 or 3月."
)
_ONE_AND_TWO = marked(
    "These columns are coded only 1 and 2, which may mean yes, no or a grade, so they are not read: {names}; "
    "add a legend to each header, such as (1=是,2=否) or (1=轻,2=重)."
)
_DITTO = marked(
    "{name} has 同上 or a ditto mark in {rows}; nothing is copied from above, so write the words out."
)
_CONTINUED = marked(
    "{name} has no id, sex or age in {rows}; each is read as a record of its own, "
    "so move its words up if it continues the row above."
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
    """A record with no id gets its position or, if `numbered`, its row's number."""
    options = origin.options
    choices = {
        field: list(map(stored_name, names)) for field, names in check_choices(options.columns).items()
    }
    label = "raw" if raw_labels or "syndrome" in choices else "normalized"
    rows = with_stored_names(rows)
    if choices:
        rows = _with_choices(rows, choices, origin)
    screened = _screened(rows, origin, copied)
    if options.drop:
        screened = _without_dropped(screened, origin)

    has_ids = False
    for position, (number, row, identifiers) in enumerate(_without_unclear_codes(screened), 1):
        layout = layout_of(row, label)
        for field, columns in layout.disagreements(row):
            if field not in _HARMLESS_RIVALS:
                raise TcmsdError(
                    "{name} has rival columns for {field} ({columns}), which differ in {unit} {number}; "
                    "choose one, as in --column {field}={first}.",
                    name=origin.name,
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
        _remark_on(fields, layout.corrected_label(row), number, origin)
        if sum(len(fields.get(field, "")) for field in TEXT_FIELDS) > MAX_RECORD_CHARACTERS:
            origin.reject(number, too_long())
            continue
        has_ids = has_ids or bool(fields.get("id") or fields.get("patient"))
        person = [cell for name, cell in row.items() if layout.read_as.get(name) in PERSON_FIELDS]
        if has_ids and person and is_blank(person):
            origin.remark(_CONTINUED, number)
        if not fields.get("id"):
            fields["id"] = fields.get("patient") or str(number if numbered else position)
        yield Record(**fields, columns=row, identifiers=identifiers, row=number, sheet=origin.sheet)
    origin.give_remarks()


def _screened(rows: Iterator[Row], origin: Origin, copied: bool) -> Iterator[Screened]:
    """Each row as --mask and --drop leave its cells, with the values that identify its people."""
    kept, dropped = (list(map(stored_name, names)) for names in (origin.options.keep, origin.options.drop))
    screen = Screen(origin, copied, kept, dropped)
    rows = _with_columns(rows, kept, "--keep", origin) if kept else rows
    while batch := list(islice(rows, SAMPLE)):
        fields: dict[str, str] = {}
        for row in {tuple(row): row for _, row in batch}.values():
            row = row | {CHOICES_COLUMN: ""} if CHOICES_COLUMN in dropped else row
            fields |= layout_of(row, "raw").read_as | layout_of(row).read_as
        screen.study([row for _, row in batch], fields)
        yield from ((number, screen.cleaned(row), screen.identifiers(row)) for number, row in batch)


def _without_unclear_codes(rows: Iterator[Screened]) -> Iterator[Screened]:
    """Symptoms coded only 1 and 2 are marked unread in each row, so that any part of an output agrees."""
    codes: dict[str, set[str]] = {}
    unclear: list[str] = []
    while batch := list(islice(rows, SAMPLE)):
        cells = [row for _, row, _ in batch]
        layouts = map(layout_of, {tuple(row): row for row in cells}.values())
        texts = (parts for layout in layouts for parts in layout.texts.values())
        for name in dict.fromkeys(name for parts in texts for name, part in parts if part == "signs"):
            codes.setdefault(name, set()).update(bare_codes(cells, name))
        new = [name for name, seen in codes.items() if seen and seen <= {"1", "2"} and name not in unclear]
        if any("2" in codes[name] for name in new):  # beside such a column, one of 1 alone is as unclear
            unclear += new
            warn(_ONE_AND_TWO, names=", ".join(new))
        for row in cells if unclear else ():
            add_choices(row, {UNREAD: list(dict.fromkeys(layout_of(row).unread + unclear))})
        yield from batch


def _remark_on(fields: Mapping[str, str], corrected: str | None, number: int, origin: Origin) -> None:
    for field, read, remark in (("sex", read_sex, _ODD_SEX), ("age", read_age, _ODD_AGE)):
        if (cell := fields.get(field)) and cell not in _NOT_STATED and read(cell) is None:
            origin.remark(remark, number)
    if any(map(_DITTO_MARK.fullmatch, fields.values())):
        origin.remark(_DITTO, number)
    if corrected is not None:
        origin.remark(_CORRECTED, number)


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
    chosen = {
        name_key(stored_name(name))
        for names in check_choices(origin.options.columns).values()
        for name in names
    }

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
    start, missing = _look_ahead(records, needs, has)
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
    names = [name for name in dict.fromkeys(chain.from_iterable(rows)) if name != CHOICES_COLUMN]
    if not any(map(role_of, names)):  # the header may be somebody's record
        names = list(map(mask_text, names[:41]))
    names = [name[:30] for name in names]
    return tr(
        "its columns are {names}{more}",
        names=", ".join(names[:40]) or tr("none"),
        more=", ..." if len(names) > 40 else "",
    )


def _has_column(row: Row | Screened, name: str) -> bool:
    return bool(matching(name, row[1]))


def _look_ahead(
    rows: Iterator[T], names: Iterable[str], has: Callable[[T, str], bool]
) -> tuple[list[T], list[str]]:
    """The first rows, until each name has been found in one; and the names that never were."""
    start, missing = [], list(names)
    for row in rows:
        start.append(row)
        missing = [name for name in missing if not has(row, name)]
        if not missing or len(start) == _ROWS_SEARCHED_FOR_COLUMN:
            break
    return start, missing


def _with_columns(rows: Iterator[Row], names: Iterable[str], option: str, origin: Origin) -> Iterator[Row]:
    """The same rows, or an error if they lack a column that the option names."""
    start, missing = _look_ahead(rows, names, _has_column)
    if missing:
        raise TcmsdError(
            "{name} has no column {missing} ({start}); give {option} one of those.",
            name=origin.name,
            missing=missing[0],
            start=listed_columns(row for _, row in start),
            option=option,
        )
    return chain(start, rows)


def _with_choices(rows: Iterator[Row], choices: dict[str, list[str]], origin: Origin) -> Iterator[Row]:
    chosen = list(chain.from_iterable(choices.values()))
    for number, row in _with_columns(rows, chosen, "--column", origin):
        add_choices(row, choices)
        # The output must name these as the choice does, even where the source had no header for one.
        yield number, {str(name) if name in chosen else name: cell for name, cell in row.items()}


def _without_dropped(rows: Iterator[Screened], origin: Origin) -> Iterator[Screened]:
    """A dropped patient column leaves a serial number, so that one patient's records still stay together."""
    names = list(map(stored_name, origin.options.drop))
    start, missing = _look_ahead(rows, names, _has_column)
    for name in missing:
        warn(
            "{name} has no column {other_name} to drop ({start}).",
            name=origin.name,
            other_name=name,
            start=listed_columns(row for _, row, _ in start),
        )
    dropped = set(map(name_key, names))
    serials: dict[str, int] = {}
    prefix = ""
    for number, row, identifiers in chain(start, rows):
        kept = {name: value for name, value in row.items() if name_key(name) not in dropped}
        if len(kept) < len(row) and not layout_of(kept).has("patient"):
            whole = row if CHOICES_COLUMN in kept else {**row, CHOICES_COLUMN: ""}
            if patient := layout_of(whole).fields(whole).get("patient"):
                if not prefix:
                    inform("The patient column is dropped; a serial number takes its place, for splitting.")
                    # It keeps the serial numbers of different files apart.
                    prefix = hashlib.sha256(cell_text(kept).encode()).hexdigest()[:6]
                kept["patient"] = f"p{prefix}-{serials.setdefault(patient, len(serials) + 1)}"
        yield number, kept, identifiers
