"""Search syndromes or labelled records for what a patient has, ignoring an examination's template."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome, label_key
from tcmsd.notices import tracked
from tcmsd.records.given import Records, as_records, one_record
from tcmsd.records.record import Record, check_length
from tcmsd.retrieval.naming import named_diseases, named_syndromes
from tcmsd.retrieval.ranking import Index
from tcmsd.retrieval.sources import Article, read_articles
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.text.doc import Doc
from tcmsd.text.folding import fold

_CLAUSE_END = re.compile(r"[,。;!?\n]")
_WORD = re.compile(r"[㐀-鿿]{2,}|[a-z][a-z0-9]+")
_LONGEST_NAME = 20
_NAME_WEIGHT = 4
IN_A_DISEASE = 0.8  # how much a picture in one disease counts, beside one that holds in any
GRADE = 0.2  # what each grade of commonness adds to a general picture
DENIAL = 0.5  # how much a denied finding counts against, beside what it would count for


@dataclass(frozen=True)
class Hit:
    syndrome: str
    score: float
    matches: list[str]  # what it shares with the query, the weightiest first
    code: str | None
    id: str | None  # of a record
    text: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class TermReader:
    """Extracts search terms: the present findings, and character pairs for what the lexicon lacks."""

    def __init__(self, knowledge: Knowledge):
        self.knowledge = knowledge
        roles = knowledge.lexicon.cues.roles
        denials = "|".join(re.escape(word) for word, role in roles.items() if role.endswith("denial"))
        self._denial = re.compile(f"(?:{denials})[^,。;!?\n]*")

    def of_record(self, record: Record) -> list[str]:
        return self.of_doc(self.knowledge.read(record))

    def of_doc(self, doc: Doc) -> list[str]:
        present = [
            name
            for name, mention in doc.findings.items()
            if mention.state == "present" and not mention.routine
        ]
        pairs: list[str] = []
        # An examination is a filled-in form, whose wording says nothing beyond its findings.
        for name in ("complaint", "history"):
            pairs += self._pairs_outside_findings(doc, name) if name in doc.texts else []
        # A finding is surer than a pair, and counts twice.
        return 2 * present + list(dict.fromkeys(pairs))

    def of_article(self, article: Article) -> list[str]:
        return _name_terms(article.names) + self.of_record(Record(history=article.text))

    def of_syndrome(self, syndrome: Syndrome) -> list[str]:
        listed = [*syndrome.main, *syndrome.lesser, *syndrome.tongue, *syndrome.pulse, *syndrome.diseases]
        implied = [broader for name in listed for broader in self.knowledge.lexicon.findings[name].implies]
        names = _name_terms((syndrome.name, *syndrome.aliases))
        return [*syndrome.main, *dict.fromkeys([*listed, *implied]), *names]

    def _pairs_outside_findings(self, doc: Doc, name: str) -> list[str]:
        text = doc.texts[name]
        unread = text.without((one.start, one.end) for one in doc.mentions if one.field == name)
        template = self.knowledge.lexicon.cues.template
        # Findings are blanked one for one, so the two lists of clauses stay in step.
        whole, rest = (_CLAUSE_END.split(form.folded) for form in (text, unread))
        kept = [left for clause, left in zip(whole, rest, strict=False) if clause.strip() not in template]
        return _pairs(self._denial.sub("", ",".join(kept)))


def _name_terms(names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*map(label_key, names), *_pairs(fold(" ".join(names)))]))


def _pairs(text: str) -> list[str]:
    pairs = []
    for word in _WORD.findall(text):
        pairs += [word] if word.isascii() else [word[at : at + 2] for at in range(len(word) - 1)]
    return pairs


def _pictures(knowledge: Knowledge) -> Iterator[tuple[str, Syndrome, float]]:
    """Each entry's name with each of its pictures and how much that counts, the general pictures first."""
    for name, entry in knowledge.general.items():
        yield name, entry, 1 + GRADE * (COMMONNESS.index(entry.commonness) - 1)
    for disease in knowledge.diseases.values():
        for one in disease.presentations:
            if known := knowledge.find(one.name):
                yield known.name, replace(one, main=(*one.main, *disease.key)), IN_A_DISEASE


class Searcher:
    """A reusable search index over labelled `records` if they are given, or else over `knowledge`."""

    def __init__(
        self,
        knowledge: PathLike = "builtin",
        records: Iterable[Record] | None = None,
        method: str = "bm25",
        options: ReadOptions = DEFAULT_OPTIONS,
    ):
        self._base = base = load_knowledge()
        self._terms = TermReader(base)
        self._among_cases, self._is_builtin = records is not None, records is None and knowledge == "builtin"
        if records is not None:
            cases = list(records)
            self._entries = [
                Article((one.syndrome,), "\n".join(one.texts().values()), id=one.id) for one in cases
            ]
            reading = tracked("Reading records", cases)
            documents = [[*self._terms.of_record(record), label_key(record.syndrome)] for record in reading]
        elif self._is_builtin:
            self._entries = [Article((name,), base.describe(name)) for name in base.syndromes]
            names, pictures, worth = zip(*_pictures(base), strict=True)
            documents = list(map(self._terms.of_syndrome, pictures))
        else:
            self._entries = read_articles(knowledge, options)
            documents = list(map(self._terms.of_article, self._entries))
        self._index = Index(documents, method)
        # Each document's entry, and the factor on its score. Only a built-in entry has several documents.
        self._rows, self._worth = np.arange(len(documents)), np.ones(len(documents))
        if self._is_builtin:
            numbers = {name: row for row, name in enumerate(base.syndromes)}
            self._rows, self._worth = np.array([numbers[name] for name in names]), np.array(worth)

    def __len__(self) -> int:
        return len(self._entries)

    def search(self, query: str | Record, top_k: int = 5) -> list[Hit]:
        """The entries that the query names, then the best of those that share a term with it."""
        record = check_length(Record(history=query) if isinstance(query, str) else query)
        if top_k < 1:
            raise TcmsdError("--top-k is {top_k}; ask for one result or more.", top_k=top_k)
        doc = self._base.read(record)
        terms = self._terms.of_doc(doc)
        if terms and len(record.history) <= _LONGEST_NAME:
            terms += _NAME_WEIGHT * [label_key(record.history)]  # the query may be a syndrome's name
        scores = self._scores(terms, doc)
        found = np.flatnonzero(scores > 0)
        best: dict[int, int] = {}  # each entry's best document
        for document in found[np.argsort(-scores[found], kind="stable")].tolist():
            best.setdefault(int(self._rows[document]), document)
        named, top = self._named(record.history), max(float(scores.max()), 1.0)
        hits = []
        for row in list(dict.fromkeys([*named, *best]))[:top_k]:
            entry = self._entries[row]
            score = top if row in named else float(scores[best[row]])
            matches = [record.history.strip()] if row in named else self._index.matches(terms, best[row])
            code = entry.code or getattr(self._base.find(entry.names[0]), "code", None)
            hits.append(Hit(entry.names[0], round(score, 4), matches, code or None, entry.id, entry.text))
        return hits

    def _scores(self, terms: list[str], doc: Doc) -> np.ndarray:
        """Each document's score. A syndrome, but not a case, scores less if it lists a denied finding."""
        denied = [one.name for one in doc.mentions if one.state == "denied" and not one.routine]
        denied = [name for name in dict.fromkeys(denied) if name not in terms]
        scores, against = self._index.scores([terms, 2 * denied]) * self._worth
        if self._among_cases:
            return scores
        # One disease's picture leaves out some of a syndrome's findings, so its first picture counts too.
        _, firsts = np.unique(self._rows, return_index=True)
        against = np.maximum(against, against[firsts][self._rows])
        return scores * scores / np.maximum(scores + DENIAL * against, 1e-12)

    def _named(self, query: str) -> list[int]:
        """The entries that have the query as a name, an alias or a code, or that its disease divides into."""
        if self._among_cases or not 0 < len(query.strip()) <= _LONGEST_NAME:
            return []
        base = self._base
        keys = [label_key(query).rstrip(".")]
        keys += [label_key(entry.name) for entry in named_syndromes(base, query)]
        if self._is_builtin:
            found = (base.find(one.name) for it in named_diseases(base, query) for one in it.presentations)
            keys += [label_key(entry.name) for entry in found if entry]
        return [row for key in keys for row in self._by_name.get(key, ())]

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        """The entries of each name: those that are so called, then those with it as an alias or a code."""
        pairs = [(one.names[0], row) for row, one in enumerate(self._entries)]
        pairs += [(name, row) for row, one in enumerate(self._entries) for name in (*one.names[1:], one.code)]
        rows: dict[str, list[int]] = {}
        for name, row in pairs:
            if name:
                rows.setdefault(label_key(name).rstrip("."), []).append(row)
        return rows


def search(
    query: Records,
    *,
    knowledge: PathLike = "builtin",
    records: Records | None = None,
    method: str = "bm25",
    top_k: int = 5,
) -> list[Hit]:
    """Search for a text in `knowledge` (builtin, tcm-sd, gbt or a file) or, if given, in `records`."""
    cases = None if records is None else tuple(as_records(records, "text"))
    file = Path(knowledge)
    changed = file.stat().st_mtime_ns if file.is_file() else None
    searcher = _kept_searcher(_Sources(knowledge, changed, cases, method, load_knowledge()))
    return searcher.search(one_record(query), top_k)


@dataclass(frozen=True)
class _Sources:
    """The cache key of a `Searcher`: all that its index depends on."""

    knowledge: PathLike
    changed: int | None  # when the file was last written
    records: tuple[Record, ...] | None = field(hash=False)
    method: str
    base: Knowledge


@lru_cache(maxsize=2)
def _kept_searcher(sources: _Sources) -> Searcher:
    return Searcher(sources.knowledge, sources.records, sources.method)
