"""Check each record's diagnosis against the standards, the patient and the record's own text."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tcmsd.checking.columns import other_diagnoses, with_present_fields
from tcmsd.checking.diagnoses import Diagnoses, DiagnosisReader
from tcmsd.checking.results import Checked, Note, Problem, Result
from tcmsd.checking.sex_and_age import check_sex_and_age
from tcmsd.checking.support import check_support, check_tongue_and_pulse
from tcmsd.files import PathLike
from tcmsd.knowledge.base import load_knowledge
from tcmsd.labels.code_tables import load_code_book
from tcmsd.language import tr
from tcmsd.models.base import SyndromeModel
from tcmsd.models.methods import load
from tcmsd.notices import tracked
from tcmsd.parallel import map_batches
from tcmsd.records.given import Records, as_records
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.records.unread import noticing_unread
from tcmsd.text.doc import Doc

CodeFiles = PathLike | Sequence[PathLike]

_DIAGNOSES_REMEMBERED = 20_000


def check(
    records: Records, model: SyndromeModel | PathLike | None = None, *, codes: CodeFiles = ()
) -> list[Checked]:
    """The problems of each record's TCM diagnosis. It changes no label.

    `model` judges whether the text supports the syndrome. `codes` are a hospital's own code tables.
    """
    loaded = model if isinstance(model, SyndromeModel) else load(model)
    return [result.checked for result in check_each(as_records(records), loaded, codes)]


def check_each(
    records: Iterable[Record],
    model: SyndromeModel,
    codes: CodeFiles = (),
    *,
    source: object = None,
    spread: bool = False,
    download: bool = True,
) -> Iterator[Result]:
    """Each record with its result, one at a time. `download` fetches the code tables if they are missing."""
    records, present = with_present_fields(records, source or tr("The table"))
    knowledge = load_knowledge()
    own = [codes] if isinstance(codes, str | os.PathLike) else codes
    reader = DiagnosisReader(load_code_book(knowledge, own, download=download), knowledge, present)
    has_text = not present.isdisjoint(TEXT_FIELDS)
    if has_text:
        model.profiles  # noqa: B018  (on a first run it is fitted and cached, which each worker would repeat)
    spread = spread and model.spreads and has_text
    batches = map_batches(_Checker(reader, model), noticing_unread(records), spread)
    for batch in tracked("Checking", batches, size=len):
        yield from batch


@dataclass
class _Checker:
    reader: DiagnosisReader
    model: SyndromeModel

    @cached_property
    def _read(self) -> Callable[[str, str, str, str], Diagnoses]:
        return lru_cache(_DIAGNOSES_REMEMBERED)(self.reader.read)

    def __call__(self, records: list[Record]) -> list[Result]:
        diagnoses = [self._read(r.disease, r.disease_code, r.syndrome, r.syndrome_code) for r in records]
        docs = list(self.model.read_docs(records))
        names = [one.syndrome.written for one in diagnoses]
        unsupported = check_support(self.model, docs, names, self.reader.standard_syndrome)
        return list(map(self._result, records, docs, diagnoses, unsupported))

    def _result(self, record: Record, doc: Doc, diagnoses: Diagnoses, unsupported: Problem | None) -> Result:
        found = [*diagnoses.remarks, *self._impossible(doc, diagnoses), *filter(None, [unsupported])]
        for column, *cells in other_diagnoses(doc.record.columns):
            others = self.reader.read_others(*cells)
            found += [replace(one, field=column) for one in (*others.remarks, *self._impossible(doc, others))]
        if not self.reader.present.isdisjoint(TEXT_FIELDS):
            found += check_tongue_and_pulse(doc, self.model.knowledge.lexicon)
        problems = [one for one in found if isinstance(one, Problem)]
        notes = [one for one in found if isinstance(one, Note)]
        disease, syndrome = diagnoses.disease.term, diagnoses.syndrome.term
        checked = Checked(
            id=doc.record.id,
            passed=not problems,
            problems=problems,
            notes=[note.message for note in notes],
            disease=disease.name if disease else "",
            disease_code=disease.code if disease else "",
            syndrome=syndrome.name if syndrome else "",
            syndrome_code=syndrome.code if syndrome else "",
        )
        return Result(record, checked, [note.field for note in notes if note.field])

    def _impossible(self, doc: Doc, diagnoses: Diagnoses) -> Iterator[Problem]:
        for field, diagnosis in (("disease", diagnoses.disease), ("syndrome", diagnoses.syndrome)):
            for name, term in zip(diagnosis.names, diagnosis.terms, strict=True):
                entry = self.reader.knowledge.diseases.get(name) if field == "disease" else None
                code, known_sex = (entry.code, entry.sex) if entry else ("", "")
                patient = doc.patient.sex, doc.patient.age
                yield from check_sex_and_age(field, name, term.code if term else code, *patient, known_sex)
