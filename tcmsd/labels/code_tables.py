"""Diseases and syndromes by name and code, from the national tables, a hospital's or the knowledge base."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from tcmsd import resources
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.disease import disease_key
from tcmsd.knowledge.standard import Term, load_code_tables, load_standard, load_standard_diseases
from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.code_files import read_code_file
from tcmsd.labels.similar import Elements, SimilarNames
from tcmsd.language import marked
from tcmsd.notices import warn
from tcmsd.text.folding import fold

PROVISIONAL_DISEASES = "A17."  # symptoms that serve as a diagnosis, such as 咳嗽 beside the disease 咳嗽病

TABLES_MISSING = marked(
    "The national code tables are not on this machine, so many of their names and the codes "
    "of 1995 are not known; get them with `tcmsd data fetch gbt-codes`."
)

_STANDARDS = ("gbt-codes", "gbt-diseases", "gbt")


def _syndrome_key(name: str) -> str:
    return label_key(name.replace("淤", "瘀"))  # as a cell is read; the standard has both


def _syndrome_elements(knowledge: Knowledge, name: str) -> frozenset[str]:
    parsed = knowledge.parse_name(name)
    return frozenset(parsed.location + parsed.nature)


class CodeTable:
    """Terms of one kind. Of two with the same name or code, the earlier wins."""

    def __init__(
        self, terms: Iterable[Term], key: Callable[[str], str], elements: Elements | None, is_complete: bool
    ) -> None:
        self.terms, self.key, self.elements = list(terms), key, elements
        self.is_complete = is_complete  # whether a name or a code that it lacks is wrong
        self._by_code = {term.code: term for term in reversed(self.terms)}
        self._by_old_code: dict[str, list[Term]] = defaultdict(list)
        self._by_key: dict[str, list[Term]] = defaultdict(list)
        for term in self.terms:
            if term.old_code:
                self._by_old_code[term.old_code].append(term)
            for spelling in {key(name) for name in (term.name, *term.synonyms, term.old_name) if name}:
                self._by_key[spelling].append(term)
        self.has_old_codes = bool(self._by_old_code)

    def under(self, own: list[Term]) -> "CodeTable":
        """A new table in which a hospital's own terms override these."""
        return CodeTable([*own, *self.terms], self.key, self.elements, self.is_complete or bool(own))

    def named(self, name: str) -> list[Term]:
        """The terms that a name may mean, the one of that very name first: 咳嗽 is also 咳嗽病."""
        terms = self._by_key.get(self.key(name), [])
        if len(terms) < 2:
            return terms
        written, key = fold(name).strip(), self.key(name)
        return sorted(
            terms,
            key=lambda term: (
                term.name != written,
                written not in term.synonyms,
                self.key(term.name) != key,
                key not in map(self.key, term.synonyms),
            ),
        )

    def coded(self, code: str) -> list[Term]:
        """The term with this code, or those that a code of 1995 leads to."""
        return [self._by_code[code]] if code in self._by_code else self._by_old_code.get(code, [])

    def is_current(self, code: str) -> bool:
        return code in self._by_code

    def resolve(self, name: str, codes: Sequence[str]) -> Term | None:
        """The term that a name means. A code stands in for a missing name, or picks among its meanings."""
        coded = [term for code in codes for term in self.coded(code)]
        if not name:
            return next(iter(coded), None)
        named = self.named(name)
        return next((term for term in named if term in coded), next(iter(named), None))

    def narrower(self, category: Term) -> list[str]:
        under = (term for term in self.terms if term.code.startswith(category.code + "."))
        return [term.name for term in under if not term.is_category]

    @cached_property
    def _similar(self) -> SimilarNames:
        return SimilarNames(((key, terms[0].name) for key, terms in self._by_key.items()), self.elements)

    def similar(self, name: str) -> list[str]:
        return self._similar.ranked(self.key(name))


class CodeBook(NamedTuple):
    diseases: CodeTable
    syndromes: CodeTable


def load_code_book(knowledge: Knowledge, own: Sequence[PathLike] = (), download: bool = False) -> CodeBook:
    """The best code tables on this machine, overridden by the hospital's files in `own`."""
    if download:
        try:
            resources.fetch("gbt-codes")
        except TcmsdError as error:
            warn(
                "The national code tables are missing, so only the knowledge base's own codes "
                "and any other table's are checked: {error}",
                error=error,
            )
    present = tuple(name for name in _STANDARDS if resources.is_present(name))
    diseases, syndromes = _code_book(knowledge, present)
    for own_diseases, own_syndromes in map(read_code_file, reversed(own)):
        diseases, syndromes = diseases.under(own_diseases), syndromes.under(own_syndromes)
    return CodeBook(diseases, syndromes)


def _with_taught(terms: list[Term], knowledge: Knowledge) -> list[Term]:
    """The terms, with the names, aliases and codes that the owner's layer adds."""
    taught = {one.code or one.name: one for one in knowledge.own_syndromes}
    listed = [
        replace(term, synonyms=(*term.synonyms, one.name, *one.aliases))
        if (one := taught.pop(term.code, None))
        else term
        for term in terms
    ]
    return [Term(one.name, one.code, one.aliases) for one in taught.values()] + listed


@lru_cache(maxsize=2)
def _code_book(knowledge: Knowledge, present: tuple[str, ...]) -> CodeBook:
    if "gbt-codes" in present:
        diseases, syndromes = load_code_tables()
    else:
        diseases = load_standard_diseases() if "gbt-diseases" in present else []
        syndromes = load_standard() if "gbt" in present else []
    # Entries that mean the same share a code, which goes to the usual spelling.
    entries = sorted(knowledge.syndromes.values(), key=lambda entry: bool(entry.same_as))
    own_syndromes = (Term(one.name, one.code, one.aliases) for one in entries if one.code)
    own_diseases = (Term(one.name, one.code) for one in knowledge.diseases.values() if one.code)
    listed = _with_taught(syndromes or list(own_syndromes), knowledge)
    return CodeBook(
        CodeTable(diseases or own_diseases, disease_key, None, bool(diseases)),
        CodeTable(listed, _syndrome_key, partial(_syndrome_elements, knowledge), bool(syndromes)),
    )
