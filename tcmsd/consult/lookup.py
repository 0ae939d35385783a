"""Finding entries of the knowledge base from a few typed characters."""

from dataclasses import dataclass

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import Disease
from tcmsd.knowledge.syndrome import Syndrome, label_key
from tcmsd.records.record import Record
from tcmsd.retrieval.matching import Match, matching
from tcmsd.retrieval.naming import named_diseases, named_syndromes

MOST_MATCHES = 50


@dataclass(frozen=True)
class Found:
    syndromes: list[Syndrome]  # the best first
    diseases: list[Disease]  # that the query names, each with its syndromes
    matches: dict[str, Match]  # for each syndrome that was found by findings


def find_entries(knowledge: Knowledge, query: str) -> Found:
    """The entry so named, a named disease's entries, those with the query in a name, then by findings."""
    if not (part := label_key(query)):
        return Found(list(knowledge.syndromes.values()), [], {})
    diseases = named_diseases(knowledge, query)
    named = named_syndromes(knowledge, query)
    of_diseases = [knowledge.find(one.name) for disease in diseases for one in disease.presentations]
    containing = [
        entry
        for entry in knowledge.syndromes.values()
        if any(part in name.lower() for name in (entry.name, *entry.aliases, entry.code))
    ]
    containing.sort(key=lambda entry: (part not in entry.name, len(entry.name)))
    matched = [] if named else matching(knowledge, knowledge.read(Record(history=query)))[:MOST_MATCHES]
    entries = (*named, *of_diseases, *containing, *(entry for entry, _ in matched))
    return Found(
        list({entry.name: entry for entry in entries if entry}.values()),
        diseases,
        {entry.name: match for entry, match in matched},
    )
