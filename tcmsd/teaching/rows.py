"""The rows of the tables that `teach` reads, and the empty workbook for them."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.base import Knowledge
from tcmsd.language import tr
from tcmsd.records.names import columns_by_role
from tcmsd.records.reader import read_sheets
from tcmsd.tables.cells import field_text
from tcmsd.tables.frames import frame_rows, is_frame, plain_cell
from tcmsd.tables.options import ReadOptions
from tcmsd.text.lexicon import KINDS

Table = PathLike | Iterable[Mapping[str, Any]]  # a file, rows, or a pandas or Polars table

REMOVE = "删除"
HEADERS = {"code": "代码", "aliases": "别名", "main": "主症", "lesser": "次症", "tongue": "舌", "pulse": "脉"}
_INSTRUCTIONS = f"""本院的说法和证名填在后两张工作表里，保存后执行：tcmsd teach 本文件名
“说法”表：一行一种说法。“说法”照病历里的写法填，不带否定词和时间；“症状”从下拉列表中选，或直接写常用的叫法。
　　例：说法 脑壳打旋，症状 头晕
“证候”表：一行一个证名。只有“证候”必填；一格里有几项，用顿号隔开。已有的证名也可以补别名、代码和症状。
　　例：证候 肺络燥损证，代码 Y001，别名 燥损肺络证，主症 干咳、咽痒、鼻干，舌 舌红少苔，脉 细数
改正：把那一行改好，再执行一次。撤销：在“症状”或“主症”里填“{REMOVE}”。
填错的行会逐一指出；全部改对之前，一行也不会写入。"""


@dataclass(frozen=True)
class Lesson:
    """A row that teaches a wording or a name."""

    place: str
    cells: dict[str, str]  # by role

    def words(self, role: str) -> list[str]:
        """The items in a cell. A wording is not split at a space or a comma, which may be a slip."""
        between = r"[\n、;；/|。]" if role == "wording" else r"[\s、,，;；/|。]"
        words = map(str.strip, re.split(between, self.cells.get(role, "")))
        return list(dict.fromkeys(filter(None, words)))


def read_lessons(table: Table, options: ReadOptions) -> list[Lesson]:
    """The rows that teach something, from every sheet that has the columns for it."""
    name = os.fspath(table) if isinstance(table, str | os.PathLike) else tr("The table")
    lessons, has_columns = [], False
    for sheet, number, row in _rows(table, options):
        cells = {role: field_text(row[names[0]]) for role, names in columns_by_role(row, "lesson").items()}
        is_record = columns_by_role(row).keys() & {"id", "patient", "complaint", "history", "exam"}
        # 症状 heads a record's history too.
        if cells.keys() >= {"wording", "finding"} or (
            "name" in cells and not is_record and "finding" not in cells
        ):
            has_columns = True
            place = tr("{name}, row {number}", name=f"{name} [{sheet}]" if sheet else name, number=number)
            lessons += [Lesson(place, cells)] if any(cells.values()) else []
    if not has_columns:
        raise TcmsdError(
            "{name} has nothing to teach; fill in rows under 说法 and 症状, or under 证候 and 主症. "
            "`tcmsd teach` alone writes such a workbook.",
            name=name,
        )
    return lessons


def _rows(table: Any, options: ReadOptions) -> Iterator[tuple[str, int, Mapping[str, Any]]]:
    if isinstance(table, str | os.PathLike):
        yield from read_sheets(table, options, "lesson")
    else:
        for number, row in enumerate(frame_rows(table) if is_frame(table) else table, 1):
            yield "", number, {str(name): plain_cell(cell) for name, cell in row.items()}


def write_empty_workbook(path: Path, knowledge: Knowledge) -> None:
    from tcmsd.tables.xlsx_writer import workbook_writer

    findings = knowledge.lexicon.findings.values()
    lists = {
        title: [one.name for one in findings if one.kind in kinds]
        for title, kinds in (("症状表", KINDS), ("舌象表", ("tongue",)), ("脉象表", ("pulse",)))
    }
    any_finding, tongue, pulse = (f"={title}!$A$2:$A${len(names) + 1}" for title, names in lists.items())
    with workbook_writer(path) as book:
        instructions = book.sheet("说明", widths={"填写说明": 110})
        for line in _INSTRUCTIONS.splitlines():
            instructions.write({"填写说明": line})
        for title, columns in (("说法", ["说法", "症状"]), ("证候", ["证候", *HEADERS.values()])):
            sheet = book.sheet(title, columns, widths=dict.fromkeys(columns, 26))
            sheet.choices = dict.fromkeys(("症状", "主症", "次症"), any_finding) | {"舌": tongue, "脉": pulse}
        for title, names in lists.items():
            sheet = book.sheet(title)
            for name in names:
                sheet.write({title: name})
