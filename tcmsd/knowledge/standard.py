"""The terms of the national standard, GB/T 16751.2, with their GB/T 15657-2021 codes."""

import csv
import re
from dataclasses import dataclass

from tcmsd import resources

_CLAUSE = re.compile(r"Original code:\s*([\d.]+)")
# The transcription lost the rare character 蹻, and in two names what follows it.
_RESTORED = {"脉证": "蹻脉证", "脉空虚证": "蹻脉空虚证", "阴": "阴蹻脉证", "阳": "阳蹻脉证"}


@dataclass(frozen=True)
class Term:
    name: str
    code: str
    synonyms: tuple[str, ...]
    parents: tuple[str, ...]  # names; none for a chapter
    definition: str

    @property
    def grade(self) -> int:
        """1 for a chapter, up to 7 for the narrowest terms."""
        return self.code.count(".") + 1


def load_standard() -> list[Term]:
    """All 2,060 terms in the standard's order, from the `gbt` resource."""
    with resources.fetch("gbt", "pattern_data_temp_ids.csv").open(encoding="utf-8-sig", newline="") as file:
        # The file also holds terms from other sources, which have no clause.
        rows = [(row, found[1]) for row in csv.DictReader(file) if (found := _CLAUSE.search(row["notes"]))]
    names = {row["tch_id"]: _RESTORED.get(row["label_zh"], row["label_zh"]) for row, _ in rows}
    terms = []
    for row, clause in rows:
        name = names[row["tch_id"]]
        spellings = [row["label_zh"], *row["has_synonym_zh"].split(",")]
        synonyms = tuple(filter(lambda spelling: spelling not in ("", name), map(str.strip, spellings)))
        parents = (names[row["parents"]],) if row["parents"] in names else ()
        terms.append(Term(name, _code(clause), synonyms, parents, row["definition_zh"]))
    return sorted(terms, key=lambda term: term.code)


def _code(clause: str) -> str:
    """4.1.3.6.2 gives B03.01.03.06.02."""
    chapter, *rest = map(int, clause.split("."))
    return "B" + ".".join(f"{part:02}" for part in (chapter - 1, *rest))
