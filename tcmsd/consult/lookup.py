"""Finding entries of the knowledge base from a few typed characters."""

from dataclasses import dataclass

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.knowledge.standard import Term
from tcmsd.knowledge.syndrome import Syndrome, label_key
from tcmsd.labels.code_tables import load_code_book
from tcmsd.records.record import Record
from tcmsd.retrieval.matching import Match, matching
from tcmsd.retrieval.naming import named_diseases, named_syndromes, named_terms

MOST_MATCHES, MOST_NEAREST = 50, 10


@dataclass(frozen=True)
class Matches:
    syndromes: list[Syndrome]  # the best first
    diseases: list[Disease]  # that the query names, each with its syndromes
    matches: dict[str, Match]  # for each syndrome that was found by findings
    term: Term | None = None  # a name with no entry, which `syndromes` are the nearest to


def find_entries(knowledge: Knowledge, query: str) -> Matches:
    """The entry so named, a named disease's entries, those with the query in a name, then by findings."""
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
    matched = [] if named else matching(knowledge, knowledge.read(Record(history=query)))[:MOST_MATCHES]
    entries = (*named, *of_diseases, *containing, *(entry for entry, _ in matched))
    return Matches(
        list({entry.name: entry for entry in entries if entry}.values()),
        diseases,
        {entry.name: match for entry, match in matched},
    )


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
