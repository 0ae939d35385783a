"""Read a record into its Doc: its text, then its sex and age cells and its answers."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from tcmsd.knowledge.answers import apply_answers
from tcmsd.knowledge.examples import weights_path
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.records.sex_and_age import read_age, read_sex
from tcmsd.text.doc import Doc, Mention, Text
from tcmsd.text.emergencies import emergencies
from tcmsd.text.findings import Extractor, Note
from tcmsd.text.judge import Judge
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.patient import update_patient
from tcmsd.text.wordings import Learner, WordingReader

_REMEMBERED_DISEASES = 5_000


class RecordReader:
    def __init__(self, lexicon: Lexicon, removed: Collection[str] = ()) -> None:
        """The `removed` findings are never reported, but still count towards an emergency."""
        self.lexicon, self._removed = lexicon, removed
        self.extractor = Extractor(lexicon, Learner(WordingReader(weights_path("wordings")), lexicon))
        self._judge = Judge(weights_path("triage"), lexicon)
        self._read_disease = lru_cache(_REMEMBERED_DISEASES)(
            lambda name: self.extractor.read({"disease": name})
        )

    def forget(self) -> None:
        self.extractor.forget()
        self._read_disease.cache_clear()

    def read_all(self, records: Sequence[Record], texts: Sequence[dict[str, Text]]) -> list[Doc]:
        """Read records into docs. `texts` has each one's folded fields, of those that the model takes."""
        notes = [
            Note(own, read_sex(record.sex), read_age(record.age), record.template)
            for record, own in zip(records, texts, strict=True)
        ]
        docs = self.extractor.read_all(notes)
        read = [
            (doc, part)
            for doc, record in zip(docs, records, strict=True)
            for part in self._complete(doc, record)
        ]
        calm = [(doc, part) for doc, part in read if not doc.emergencies]
        for (doc, _), (alarming, kind) in zip(calm, self._judge([part for _, part in calm]), strict=True):
            doc.emergencies = doc.emergencies or alarming
            doc.to_rule_out = "" if doc.emergencies else doc.to_rule_out or kind
        return docs

    def mentions_in(self, text: str) -> list[Mention]:
        return [one for one in self.extractor.mentions(text) if one.name not in self._removed]

    def _complete(self, doc: Doc, record: Record) -> list[Doc]:
        """Add what the rest of the record says. Gives the doc, and that of any fields that it lacks."""
        doc.record = record
        if self._removed:
            doc.mentions = [one for one in doc.mentions if one.name not in self._removed]
            doc.findings = {name: one for name, one in doc.findings.items() if name not in self._removed}
        # An emergency counts in any field, also in one that the model does not take.
        signs = self._read_disease(record.disease).signs if "disease" not in doc.texts else {}
        patient, docs = doc.patient, [doc]
        if others := record.texts([name for name in TEXT_FIELDS if name not in doc.texts]):
            [rest] = self.extractor.read_all([Note(self.extractor.fold(others), patient.sex, patient.age)])
            patient, signs, docs = rest.patient, signs | rest.signs, [doc, rest]
        if signs:
            doc.signs = signs | doc.signs
            doc.emergencies = emergencies(replace(doc, patient=patient), self.lexicon)
        if record.findings:
            apply_answers(doc, record.findings, self.lexicon)
            update_patient(doc, self.lexicon)
            doc.emergencies = emergencies(replace(doc, patient=patient), self.lexicon)
        return docs
