"""Finding entries of the knowledge base from a few typed characters."""

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.records.record import Record
from tcmsd.text.folding import fold


def look_up(knowledge: Knowledge, query: str) -> list[Syndrome]:
    """The entry of that name, those with it in a name or code, then those that list all its findings."""
    entries = knowledge.syndromes.values()
    part = fold(query).strip().removesuffix("证")
    exact = knowledge.find(query)
    named = [
        entry
        for entry in entries
        if any(part in fold(name) for name in (entry.name, *entry.aliases, entry.code))
    ]
    wanted = {mention.name for mention in knowledge.read(Record(history=query)).mentions}
    listing = [entry for entry in entries if wanted and wanted <= _listed(entry, knowledge)]
    listing.sort(key=lambda entry: -len(wanted.intersection(entry.main)))
    return list({entry.name: entry for entry in (exact, *named, *listing) if entry}.values())


def _listed(entry: Syndrome, knowledge: Knowledge) -> set[str]:
    names = {*entry.main, *entry.lesser, *entry.tongue, *entry.pulse, *entry.diseases}
    return names.union(*(knowledge.lexicon.findings[name].implies for name in names))
