"""Finding entries of the knowledge base from a few typed characters."""

from dataclasses import dataclass

import numpy as np

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.knowledge.standard import Term
from tcmsd.knowledge.syndrome import Syndrome, label_key
from tcmsd.labels.code_tables import load_code_book
from tcmsd.models.pictures.table import CHANCES, table_of
from tcmsd.records.record import Record
from tcmsd.retrieval.naming import named_diseases, named_syndromes, named_terms

MOST_MATCHES, MOST_NEAREST = 50, 10
# Among pictures that match alike, these are added to the log-likelihood: for each grade of commonness, and
# for a picture that holds in any disease.
GRADE, GENERAL = 0.5, 0.5


@dataclass(frozen=True)
class Match:
    has: list[str]  # asked for, and listed
    lacks: list[str]  # asked for, and not listed
    against: list[str]  # denied, and listed
    disease: str  # whose picture of the syndrome matched; empty for the general one


@dataclass(frozen=True)
class Matches:
    syndromes: list[Syndrome]  # the best first
    diseases: list[Disease]  # that the query names, each with its syndromes
    matches: dict[str, Match]  # for each syndrome that was found by findings
    term: Term | None = None  # a name with no entry, which `syndromes` are the nearest to


def find_entries(knowledge: Knowledge, query: str) -> Matches:
    """Find entries by exact name, then by a disease's name, by part of a name, and by findings."""
    if not (part := label_key(query)):
        return Matches(list(knowledge.syndromes.values()), [], {})
    diseases = named_diseases(knowledge, query)
    named = named_syndromes(knowledge, query)
    of_diseases = [knowledge.find(one.name) for disease in diseases for one in disease.presentations]
    containing = [
        entry
        for entry in knowledge.syndromes.values()
        if any(part in name.lower() for name in (entry.name, *entry.aliases, entry.code))
    ]
    containing.sort(key=lambda entry: (part not in entry.name, len(entry.name)))
    if not named and not diseases and (term := _term(knowledge, query.strip(), bool(containing))):
        return Matches(_nearest(knowledge, term, containing), [], {}, term)
    matches = {} if named else _by_findings(knowledge, query)
    entries = (*named, *of_diseases, *containing, *map(knowledge.find, matches))
    return Matches(list({entry.name: entry for entry in entries if entry}.values()), diseases, matches)


def _by_findings(knowledge: Knowledge, query: str) -> dict[str, Match]:
    """The entries that list most of the findings and fewest of the denials, each by its best picture."""
    table, doc = table_of(knowledge), knowledge.read(Record(history=query))
    stated = [doc.findings.get(name) for name in dict.fromkeys(one.name for one in doc.mentions)]
    wanted, denied = (
        np.array([one.name for one in stated if one and one.state == state and not one.routine], str)
        for state in ("present", "denied")
    )
    has, against = (table.listed[:, table.columns(names)] >= CHANCES["lesser"] for names in (wanted, denied))
    # A disease leaves out some of a syndrome's findings, so a denial of the general picture's counts too.
    entry_of = np.array(table.entry_of)
    for row in np.flatnonzero(against[: table.general].any(axis=1)):
        against[entry_of == entry_of[row]] |= against[row]
    likelihood = table.lifts[table.columns(wanted)].sum(axis=0) + GRADE * table.grades
    likelihood[: table.general] += GENERAL
    matches: dict[str, Match] = {}
    for row in np.lexsort((-likelihood, against.sum(axis=1) - has.sum(axis=1))):
        if has[row].any() and table.entry_of[row] not in matches and len(matches) < MOST_MATCHES:
            matches[table.entry_of[row]] = Match(
                has=wanted[has[row]].tolist(),
                lacks=wanted[~has[row]].tolist(),
                against=denied[against[row]].tolist(),
                disease=getattr(table.pictures[row], "disease", ""),
            )
    return matches


def _term(knowledge: Knowledge, query: str, is_part_of_names: bool) -> Term | None:
    """A term of the code table, a broad term of the knowledge's, or what is written as a syndrome's name."""
    if terms := named_terms(load_code_book(knowledge).syndromes, query):
        return terms[0]
    is_broad = any(entry.broader == query for entry in knowledge.syndromes.values())
    is_name = query.isalpha() and query.endswith(("证", "證", "型")) and not is_part_of_names
    return Term(query, "") if is_broad or is_name else None


def _nearest(knowledge: Knowledge, term: Term, containing: list[Syndrome]) -> list[Syndrome]:
    """The entries under the term, then those of like names, then the one above it."""
    table, entries = load_code_book(knowledge).syndromes, knowledge.syndromes.values()
    under = [one for one in entries if one.broader == term.name or one.code.startswith(f"{term.code}.")]
    alike = [entry for entry in map(knowledge.find, table.similar(term.name)) if entry][:MOST_NEAREST]
    above = knowledge.find(term.code.rpartition(".")[0])
    return list({entry.name: entry for entry in (*under, *alike, *containing, above) if entry}.values())
