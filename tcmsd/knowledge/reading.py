"""A record to its Doc: its text, then its sex and age cells and its answers."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from tcmsd.knowledge.answers import apply_answers
from tcmsd.knowledge.examples import weights_path
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.records.sex_and_age import read_age, read_sex
from tcmsd.text.doc import Doc, Unread
from tcmsd.text.emergencies import emergencies
from tcmsd.text.findings import Extractor
from tcmsd.text.judge import Judge
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.patient import update_patient
from tcmsd.text.unread import unread
from tcmsd.text.wordings import Learner, WordingReader

_REMEMBERED_DISEASES = 5_000


class RecordReader:
    def __init__(self, lexicon: Lexicon, removed: Collection[str] = ()) -> None:
        """The `removed` findings are never reported, but still count towards an emergency."""
        self.lexicon, self._removed = lexicon, removed
        self._extractor = Extractor(lexicon, Learner(WordingReader(weights_path("wordings")), lexicon))
        self.judge = Judge(weights_path("triage"), lexicon)
        self._read_disease = lru_cache(_REMEMBERED_DISEASES)(
            lambda name: self._extractor.read({"disease": name})
        )

    def forget(self) -> None:
        self._extractor.forget()
        self._read_disease.cache_clear()

    def read(self, record: Record, fields: Sequence[str]) -> Doc:
        sex, age = read_sex(record.sex), read_age(record.age)
        doc = self._extractor.read(record.texts(fields), sex, age, record.template)
        doc.record = record
        if self._removed:
            doc.mentions = [one for one in doc.mentions if one.name not in self._removed]
            doc.findings = {name: one for name, one in doc.findings.items() if name not in self._removed}
        # An emergency counts in any field, also in one that the model does not take.
        patient, signs = (
            doc.patient,
            self._read_disease(record.disease).signs if "disease" not in doc.texts else {},
        )
        docs = [doc]
        if others := {
            name: text for name, text in record.texts(TEXT_FIELDS).items() if name not in doc.texts
        }:
            rest = self._extractor.read(others, patient.sex, patient.age)
            patient, signs, docs = rest.patient, signs | rest.signs, [doc, rest]
        if signs:
            doc.signs = signs | doc.signs
            doc.emergencies = emergencies(replace(doc, patient=patient), self.lexicon)
        if record.findings:
            apply_answers(doc, record.findings, self.lexicon)
            update_patient(doc, self.lexicon)
            doc.emergencies = emergencies(replace(doc, patient=patient), self.lexicon)
        for judged in docs:
            if not doc.emergencies:
                doc.emergencies, kind = self.judge(judged)
                doc.to_rule_out = "" if doc.emergencies else doc.to_rule_out or kind
        return doc

    def unread(self, doc: Doc) -> list[Unread]:
        return unread(doc, self._extractor.vocabulary)
