"""Excel workbooks, and the choice of a sheet."""

import io
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Collection, Mapping
from copy import copy
from itertools import islice
from pathlib import Path

import orjson

from tcmsd.errors import TcmsdError
from tcmsd.language import marked
from tcmsd.notices import inform, warn
from tcmsd.tables import grids
from tcmsd.tables.cells import DateText
from tcmsd.tables.grids import ROWS_SEARCHED_FOR_HEADER, GridRow, KnownNames, find_header, is_blank
from tcmsd.tables.sources import Origin

ZIP_MARK = b"PK\x03\x04"
XLS_MARK = b"\xd0\xcf\x11\xe0"

# What reading may take: a fixed allowance, and so much for each byte of the unpacked workbook.
_MEMORY_BYTES, _MEMORY_PER_BYTE = 300_000_000, 16
_SECONDS, _SECONDS_PER_BYTE = 30, 1e-6


def workbook_grid(content: bytes, origin: Origin, known: KnownNames) -> list[GridRow]:
    size = _unpacked_size(content, origin) if content.startswith(ZIP_MARK) else len(content)
    memory = _MEMORY_BYTES + _MEMORY_PER_BYTE * size
    script = Path(__file__).with_name("workbook_process.py")
    try:
        process = subprocess.run(
            [sys.executable, "-P", script, str(memory)],
            input=content,
            capture_output=True,
            timeout=_SECONDS + _SECONDS_PER_BYTE * size,
        )
    except subprocess.TimeoutExpired:
        raise _damaged(origin) from None
    if process.returncode == 0:
        sheets = orjson.loads(process.stdout)
        cells_of = {name: sheet["grid"] for name, sheet in sheets.items()}
        hidden = [name for name, sheet in sheets.items() if not sheet["visible"]]
        if not (chosen := choose_sheet(cells_of, origin, known, hidden)):
            return []
        filled = {number for number, _ in cells_of[chosen]}
        origin.remark(grids.WITHOUT_VALUE, *sheets[chosen]["without_value"])
        origin.remark(grids.HIDDEN, *filled.intersection(sheets[chosen]["hidden"]))
        origin.remark(grids.STRUCK, *sheets[chosen]["struck"])
        return [
            (number, [DateText(cell[0]) if type(cell) is list else cell for cell in cells])
            for number, cells in cells_of[chosen]
        ]
    if process.stderr.strip() == b"password" or "EncryptedPackage".encode("utf-16-le") in content:
        raise origin.failure("{name} is protected by a password; save a copy without one.")
    if b"memory" in process.stderr.lower() or b"Cell limit" in process.stderr:
        raise origin.failure(
            "{name} needs more than the limit of {memory:,} MB for a workbook of "
            "its size; delete any stray cells far from the table (Ctrl+End finds "
            "them), or save the sheet as CSV.",
            memory=memory // 10**6,
        )
    raise _damaged(origin)


def _damaged(origin: Origin) -> TcmsdError:
    return origin.failure("{name} is damaged or is not a workbook; save it from Excel as .xlsx or CSV.")


def _unpacked_size(content: bytes, origin: Origin) -> int:
    """A workbook's unpacked size, which is counted because the sizes that it declares can be wrong."""
    limit, size = origin.unpacked_limit(len(content)), 0
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if not any(name.lower().startswith(("xl", "content.xml")) for name in archive.namelist()):
                raise origin.failure(
                    "{name} is a zip archive or a document, not a workbook; "
                    "unpack it, or export the records as .xlsx or CSV."
                )
            for member in map(copy, archive.infolist()):
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise _damaged(origin)
                # zipfile stops at the declared size; calamine does not.
                member.file_size = 2 * limit + (1 << 20)
                with archive.open(member) as part:
                    size = origin.count_bytes(part, limit, before=size)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise _damaged(origin) from error
    return size


def choose_sheet(
    sheets: Mapping[str, list[GridRow]], origin: Origin, known: KnownNames, hidden: Collection[str] = ()
) -> str:
    """The sheet that was asked for, else the only visible one that has records. The rest are named."""
    origin.unit = marked("row")
    filled = [name for name, grid in sheets.items() if not all(is_blank(cells) for _, cells in grid)]
    origin.sheets = filled
    if (wanted := origin.options.sheet) is None:
        chosen = _sheet_of_records(
            {name: sheets[name] for name in filled if name not in hidden}, origin, known
        )
    elif alike := [name for name in sheets if known.key(name) == known.key(wanted)]:
        chosen = wanted if wanted in sheets else alike[0]
    else:
        raise origin.failure(
            "{name} has no sheet {wanted!r}; pass --sheet with one of {sheets}.",
            wanted=wanted,
            sheets=", ".join(sheets),
        )
    origin.sheet = chosen
    notify = warn if wanted is None else inform
    unread = [name for name in filled if name != chosen and origin.names_other_sheets]
    concealed = ", ".join(name for name in unread if name in hidden)
    if concealed and not chosen:
        raise origin.failure(
            "{name} has records on no visible sheet; "
            "to read a hidden one ({concealed}), name it with --sheet.",
            concealed=concealed,
        )
    if chosen and (visible := ", ".join(name for name in unread if name not in hidden)):
        message = marked("Reading the sheet {chosen} of {name}, not {visible} (--sheet chooses).")
        notify(message, chosen=chosen, name=origin.name, visible=visible)
    if concealed:
        message = marked(
            "{name} has hidden sheets ({concealed}), which are read only when --sheet names one."
        )
        notify(message, name=origin.name, concealed=concealed)
    return chosen


def _sheet_of_records(sheets: Mapping[str, list[GridRow]], origin: Origin, known: KnownNames) -> str:
    scores = {}
    for name, grid in sheets.items():
        start = list(islice((cells for _, cells in grid if not is_blank(cells)), ROWS_SEARCHED_FOR_HEADER))
        if (header := find_header(start, known)).end < len(start):
            # A cover or a list of codes may have one known name; records nearly always have more.
            scores[name] = min(header.known, 2)
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) > 1:
        raise origin.failure(
            "{name} has records in the sheets {best}; choose one with --sheet.", best=", ".join(best)
        )
    return best[0] if best else ""
