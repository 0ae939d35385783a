"""A hospital's own code table: names and codes of diseases, of syndromes, or of both."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.standard import Term
from tcmsd.labels.cells import is_code, is_disease_code
from tcmsd.notices import warn
from tcmsd.records.names import columns_by_role
from tcmsd.records.reader import read_sheets
from tcmsd.tables.cells import field_text
from tcmsd.tables.options import DEFAULT_OPTIONS
from tcmsd.text.folding import fold


def read_code_file(path: PathLike) -> tuple[list[Term], list[Term]]:
    """The diseases and the syndromes, from every sheet."""
    terms: dict[str, list[Term]] = {"disease": [], "syndrome": []}
    for sheet, rows in groupby(read_sheets(path, DEFAULT_OPTIONS, "code"), itemgetter(0)):
        found = [term for _, _, row in rows for term in _row_terms(row)]
        for kind, term in found:
            terms[kind].append(term)
        if sheet and not found:
            warn("{path} [{sheet}] has no names with codes, and is left out.", sheet=sheet, path=path)
    if not any(terms.values()):
        raise TcmsdError(
            "{path} is no table of codes; give it a header with the columns 名称 and 代码.", path=path
        )
    return terms["disease"], terms["syndrome"]


def _row_terms(row: dict[str, Any]) -> Iterator[tuple[str, Term]]:
    cells = {role: field_text(row[names[0]]) for role, names in columns_by_role(row, "code").items()}
    kinds = [kind for kind in ("disease", "syndrome") if {f"{kind}_name", f"{kind}_code"} & cells.keys()]
    for kind in kinds or [""]:
        name = cells.get(f"{kind}_name") or cells.get("name")
        code = fold(cells.get(f"{kind}_code") or cells.get("code", "")).strip().upper()
        if name and code:
            term = Term(
                name,
                code.rstrip("."),
                tuple(filter(None, re.split("[;；、|]", cells.get("other_names", "")))),
                old_code=cells.get("old_code", "").upper(),
                old_name=cells.get("old_name", ""),
                is_category=code.endswith("."),
            )
            yield kind or _kind(term, cells.get("kind", "")), term


def _kind(term: Term, stated: str) -> str:
    if stated:
        return "syndrome" if re.search("证|syndrome", fold(stated)) else "disease"
    if is_code(term.code):
        return "disease" if is_disease_code(term.code) else "syndrome"
    return "syndrome" if term.name.endswith(("证", "型")) and len(term.name) > 2 else "disease"
