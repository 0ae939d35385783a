"""The syndromes and diseases that a query names: by a name, an alias, or a code of either year."""

import re
from functools import lru_cache

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.knowledge.standard import Term
from tcmsd.knowledge.syndrome import Syndrome, label_key
from tcmsd.labels.code_tables import CodeTable, load_code_book
from tcmsd.text.folding import fold

LONGEST_NAME = 30
_CODE = re.compile(r"[AB]\d\d(?:\.\d+)*|[BZ][A-Z][A-Z\d]{1,4}")


def named_syndromes(knowledge: Knowledge, query: str) -> list[Syndrome]:
    """The entries that the query names, the exact one first. The national table is used if present."""
    if not 0 < len(query.strip()) <= LONGEST_NAME:
        return []
    found = [knowledge.find(query.strip().rstrip(".")), *_by_alias(knowledge).get(label_key(query), ())]
    if not any(found):
        found = list(map(knowledge.find, _spellings(load_code_book(knowledge).syndromes, query)))
    return list({entry.name: entry for entry in found if entry}.values())


def named_diseases(knowledge: Knowledge, query: str) -> list[Disease]:
    """The diseases that the whole query names. A name within a list of findings does not count."""
    if not 0 < len(query := query.strip()) <= LONGEST_NAME or re.search("[、,; ]", fold(query)):
        return []
    if found := knowledge.find_diseases(query):
        return found
    names = _spellings(load_code_book(knowledge).diseases, query)
    return list({one.name: one for one in map(knowledge.find_disease, names) if one}.values())


def named_terms(table: CodeTable, query: str) -> list[Term]:
    code = fold(query).strip().upper().rstrip(".")
    return table.coded(code) if _CODE.fullmatch(code) else table.named(query)


def _spellings(table: CodeTable, query: str) -> list[str]:
    return [name for term in named_terms(table, query) for name in (term.name, term.code, *term.synonyms)]


@lru_cache(maxsize=4)
def _by_alias(knowledge: Knowledge) -> dict[str, list[Syndrome]]:
    """The syndrome entries, by the `label_key` of each alias that they have within a disease."""
    index: dict[str, list[Syndrome]] = {}
    for disease in knowledge.diseases.values():
        for presentation in disease.presentations:
            if entry := knowledge.find(presentation.name):
                for alias in presentation.aliases:
                    index.setdefault(label_key(alias), []).append(entry)
    return index
