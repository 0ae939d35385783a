"""A row's four diagnosis cells, read and checked against the code tables. No clinical text is needed here."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from tcmsd.checking.codes import check_codes
from tcmsd.checking.results import Note, Problem
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.standard import Term
from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.cells import Cell, is_code, is_disease_code, read_cell, read_codes, read_disease_cell
from tcmsd.labels.code_tables import CodeBook, CodeTable
from tcmsd.language import marked, tr

_MISSING = {"disease": marked("The disease is missing."), "syndrome": marked("The syndrome is missing.")}
_USUAL_NAMED = 4


@dataclass(frozen=True)
class Diagnosis:
    """A disease or a syndrome, with any others in the same cell."""

    names: tuple[str, ...]  # the main one first; the standard's where it has them
    terms: tuple[Term | None, ...]  # for each name
    written: str  # the main name as the doctor spelled it, which is how a model knows it

    @property
    def term(self) -> Term | None:
        return self.terms[0] if self.terms else None


@dataclass(frozen=True)
class Diagnoses:
    disease: Diagnosis
    syndrome: Diagnosis
    remarks: tuple[Problem | Note, ...]


@dataclass(frozen=True)
class DiagnosisReader:
    book: CodeBook
    knowledge: Knowledge
    present: frozenset[str]  # the fields that the file has columns for

    def read(self, disease: str, disease_code: str, syndrome: str, syndrome_code: str) -> Diagnoses:
        disease_cell, syndrome_cell = self._cells(disease, syndrome)
        found = list[Problem | Note]()
        parts = (
            self._part("disease", disease_cell, disease_code, found),
            self._part("syndrome", syndrome_cell, syndrome_code, found),
        )
        return Diagnoses(*parts, (*found, *self._unusual(*parts)))

    def read_others(self, cell: str, code_cell: str) -> Diagnoses:
        """Read a cell of secondary diagnoses. It may hold Western ones, which have no code table here."""
        cell = re.sub(r"[(（]([^()（）]*证)[)）]", r";\1;", cell)
        written = read_disease_cell(cell, lambda name: self._is_disease(name) or self._is_syndrome(name))
        others = (name for name in written.names if not self._is_disease(name))
        syndromes = [
            name for name in others if (name[-1] in "证型" and "病" not in name) or self._is_syndrome(name)
        ]
        diseases = [name for name in written.names if name not in syndromes]
        standard = [name for name in diseases if self.book.diseases.named(name)]
        # A Western code can look like one of the standard's, so codes count only beside the standard's names.
        codes = (
            list(filter(is_code, (*written.codes, *read_codes(code_cell)))) if standard == diseases else []
        )
        found = list[Problem | Note]()
        for field, names in (("disease", standard), ("syndrome", syndromes)):
            own = [code for code in codes if names and is_disease_code(code) == (field == "disease")]
            found += check_codes(field, self._table(field), names, own, partial(self._other_names, field))
        if western := "、".join(name for name in diseases if name not in standard):
            found.append(Note(tr("{names}: no TCM name, so only sex and age are checked.", names=western)))
        disease, syndrome = (
            Diagnosis(tuple(names), tuple(table.resolve(name, ()) for name in names), "")
            for table, names in ((self.book.diseases, diseases), (self.book.syndromes, syndromes))
        )
        return Diagnoses(disease, syndrome, tuple(found))

    def standard_syndrome(self, name: str) -> str:
        """The name, or another of its entry's, that the code table accepts. Empty if it has none."""
        table = self.book.syndromes
        names = (one for one in (name, *self._other_names("syndrome", name)) if table.named(one))
        return next(names, "") if table.is_complete else name

    def _table(self, field: str) -> CodeTable:
        return self.book.diseases if field == "disease" else self.book.syndromes

    def _part(self, field: str, cell: Cell, code_cell: str, found: list[Problem | Note]) -> Diagnosis:
        """Read and check the disease or the syndrome, and add its problems to `found`."""
        table = self._table(field)
        # A cell may hold a code in place of a name.
        names = [name for name in cell.names if not is_code(name) and not table.coded(name.upper())]
        in_place = [name.upper() for name in cell.names if name not in names and not is_code(name)]
        codes = list(dict.fromkeys((*cell.codes, *in_place, *read_codes(code_cell))))
        main = table.resolve(next(iter(names), ""), codes)
        found += self._missing(field, bool(cell.names or cell.codes), codes, main)
        found += check_codes(field, table, names, codes, partial(self._other_names, field))
        if not names:
            return Diagnosis((main.name,), (main,), main.name) if main else Diagnosis((), (), "")
        terms = tuple(table.resolve(name, codes) for name in names)
        standard = tuple(term.name if term else name for name, term in zip(names, terms, strict=True))
        return Diagnosis(standard, terms, names[0])

    def _cells(self, disease: str, syndrome: str) -> tuple[Cell, Cell]:
        """The disease's cell and the syndrome's, read. One cell may hold both, as 眩晕（肝阳上亢证） does."""
        is_shared = disease == syndrome and bool(disease)
        cell = read_cell(syndrome, self._is_syndrome, self._is_disease)
        if is_shared and not cell.disease:
            main = next(iter(cell.names), "")
            if not is_code(main) and not self._is_syndrome(main) and self._is_disease(main):
                return read_disease_cell(disease, self._is_disease), Cell(())
        diseases = read_disease_cell(cell.disease if is_shared or not disease else disease, self._is_disease)
        beside = tuple(
            code
            for code in cell.codes
            if is_disease_code(code) and (cell.disease or not all(map(is_disease_code, cell.codes)))
        )
        own = tuple(code for code in cell.codes if code not in beside)
        return Cell(diseases.names, codes=diseases.codes + beside), Cell(cell.names, codes=own)

    def _is_syndrome(self, name: str) -> bool:
        return bool(self.book.syndromes.named(name) or self.knowledge.find(name))

    def _is_disease(self, name: str) -> bool:
        return bool(self.book.diseases.named(name) or self.knowledge.find_disease(name))

    def _missing(
        self, field: str, is_written: bool, codes: Sequence[str], term: Term | None
    ) -> Iterator[Problem | Note]:
        code_field = f"{field}_code"
        if not is_written and field in self.present and term:
            message = tr("The name is missing; the code {code} is {name}.", code=codes[0], name=term.name)
            yield Problem("missing", message, field, term.name)
        elif not is_written and field in self.present:
            yield Problem("missing", tr(_MISSING[field]), field)
        elif not codes and code_field in self.present and not is_written:
            yield Problem("missing", tr(_MISSING[field]), code_field)
        elif not codes and code_field in self.present and term and term.code:
            message = tr("The code of {name} is not filled in; it is {code}.", name=term.name, code=term.code)
            yield Note(message, code_field)

    def _other_names(self, field: str, name: str) -> list[str]:
        """Names that the knowledge base takes for the same disease or syndrome."""
        if field == "disease":
            codes = (disease.code for disease in self.knowledge.find_diseases(name))
            return [term.name for code in codes for term in self.book.diseases.coded(code)]
        entry = self.knowledge.find(name)
        return [entry.name, entry.same_as, *entry.aliases] if entry else []

    def _unusual(self, disease: Diagnosis, syndrome: Diagnosis) -> Iterator[Note]:
        """A note unless the disease has a syndrome of that name, or one with half of the same natures."""
        if not disease.names or not syndrome.names:
            return
        written, name = disease.names[0], syndrome.names[0]
        diseases = self.knowledge.find_diseases(written)
        usual = [one for entry in diseases for one in entry.presentations]
        natures = set(self.knowledge.parse_name(name).nature)
        if not usual or not natures:
            return
        for one in usual:
            keys = map(label_key, (one.name, one.like, *one.aliases))
            if label_key(name) in keys or 2 * len(natures & {*one.nature}) >= len(natures | {*one.nature}):
                return
        choices = "、".join(list(dict.fromkeys(one.name for one in usual))[:_USUAL_NAMED])
        message = marked("{name} is unusual for {written}, which more often has {choices}.")
        yield Note(tr(message, name=name, written=written, choices=choices), "syndrome")
