"""Texts about syndromes to search in: the TCM-SD paper's, the national standard's, or a user's own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tcmsd import resources
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.standard import load_standard
from tcmsd.records.columns import check_choices, matching
from tcmsd.records.names import name_key, role_of
from tcmsd.records.reader import read_rows
from tcmsd.tables.cells import cell_text
from tcmsd.tables.options import ReadOptions

_TREATMENT = re.compile("治法|治则|治疗|方药|方剂|处方")


@dataclass(frozen=True)
class Article:
    names: tuple[str, ...]  # its own first
    text: str
    code: str = ""
    id: str | None = None  # where it stands for a labelled record


def read_articles(source: PathLike, options: ReadOptions) -> list[Article]:
    """Read articles from `tcm-sd`, `gbt`, or a table with a column of names and other columns of text."""
    if source == "gbt":
        return [Article((term.name, *term.synonyms), term.definition, term.code) for term in load_standard()]
    if source == "tcm-sd":
        source, options = resources.fetch("tcm-sd", "syndrome_knowledge.json"), ReadOptions()
    elif source != "-" and not Path(source).exists():
        raise TcmsdError(
            "There is no file {source}; give --knowledge builtin, tcm-sd, gbt or a table.", source=source
        )
    rows = [row for _, row in read_rows(source, options, "article")]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    if named := _name_columns(columns, options):
        name = named[0]
        columns = [column for column in columns if not _TREATMENT.search(column)]
    elif columns[0].endswith(("证", "證", "型")):
        # The authors' own form has no header, so what was taken for one is the first entry.
        name, rows = columns[0], [{column: column for column in columns}, *rows]
    else:
        raise TcmsdError(
            "{source} has no column of names; call it 名称, or give --column syndrome=NAME.", source=source
        )
    codes = [column for column in columns if role_of(column, "article") == "code"]
    unread = {name, *codes, *(column for column in columns if role_of(column, "article") == "unread")}
    dropped = set(map(name_key, options.drop))
    texts = [column for column in columns if column not in unread and name_key(column) not in dropped]
    return [
        Article((_cells(row, [name]),), _cells(row, texts), _cells(row, codes[:1]))
        for row in rows
        if _cells(row, [name])
    ]


def _name_columns(columns: list[str], options: ReadOptions) -> list[str]:
    if chosen := check_choices(options.columns).get("syndrome"):
        return matching(chosen[0], columns)
    named = [column for column in columns if role_of(column, "article") == "name"]
    return named or [column for column in columns if role_of(column) == "syndrome"]


def _cells(row: Mapping[str, Any], columns: list[str]) -> str:
    return "\n".join(filter(None, (cell_text(row.get(column)).strip() for column in columns)))
