"""A record to its Doc. Findings come from a model's own lexicon, and emergencies from the installed one."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache, cached_property

from tcmsd.cache import cached
from tcmsd.files import bundled, read_text
from tcmsd.knowledge.answers import apply_answers, read_age, read_sex
from tcmsd.knowledge.lexicon_files import READING_FILES, load_lexicon
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import Doc, Mention, Sign
from tcmsd.text.emergencies import emergencies
from tcmsd.text.findings import Extractor
from tcmsd.text.lexicon import Lexicon
from tcmsd.text.patient import update_patient

_REMEMBERED_DISEASES = 5_000


def reading_digest(files: Mapping[str, str]) -> str:
    """A digest of the files that bear on reading."""
    chosen = sorted(item for item in files.items() if item[0].startswith(READING_FILES))
    return hashlib.sha256(repr(chosen).encode()).hexdigest()


@cache
def _installed_files() -> dict[str, str]:
    folder = bundled("knowledge")
    names = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.yaml")))
    return {
        name: read_text(folder / name)
        for name in names
        if name.startswith(READING_FILES) and "/." not in name
    }


@cache
def installed_digest() -> str:
    return reading_digest(_installed_files())


@cache
def _installed_extractor() -> Extractor:
    return Extractor(cached("lexicon", installed_digest(), lambda: load_lexicon(_installed_files())))


class RecordReader:
    def __init__(self, lexicon: Lexicon, files: Mapping[str, str]) -> None:
        self.lexicon = lexicon
        self._own = Extractor(lexicon)
        self._is_installed = reading_digest(files) == installed_digest()
        self._signs_of_disease: dict[int, dict[str, Sign]] = {}  # by the hash of its name

    @cached_property
    def _installed(self) -> Extractor:
        return self._own if self._is_installed else _installed_extractor()

    def forget(self) -> None:
        self._own.forget()
        self._installed.forget()
        self._signs_of_disease.clear()

    def read(self, record: Record, fields: Sequence[str]) -> Doc:
        sex, age = read_sex(record.sex), read_age(record.age)
        doc = self._own.read(record.texts(fields), sex, age, record.template)
        doc.record = record
        whole = doc
        if not self._is_installed or any(name not in doc.texts for name in record.texts(TEXT_FIELDS)):
            whole = self._installed.read(record.texts(TEXT_FIELDS), sex, age)
        diagnosed = self._diagnosed(record.disease) if "disease" not in whole.texts else {}
        whole.signs = diagnosed | whole.signs
        own = record.findings
        if whole is not doc:
            known = self._installed.lexicon
            answers = {word: answer for word, answer in record.findings.items() if known.find(word)}
            apply_answers(whole, answers, known)
            # An emergency may rest on a finding that only the installed lexicon has, and can be corrected.
            own = {word: one for word, one in own.items() if word not in answers or self.lexicon.find(word)}
        apply_answers(doc, own, self.lexicon)
        if own:
            update_patient(doc, self.lexicon)
        if whole is not doc or diagnosed or record.findings:
            doc.emergencies = emergencies(whole, self._installed.lexicon) + self._added_by_owner(doc)
        return doc

    def _diagnosed(self, disease: str) -> dict[str, Sign]:
        """The signs in the field `disease`, whose names repeat from record to record."""
        if (signs := self._signs_of_disease.get(hash(disease))) is None:
            if len(self._signs_of_disease) >= _REMEMBERED_DISEASES:
                self._signs_of_disease.clear()
            signs = self._signs_of_disease[hash(disease)] = self._installed.read({"disease": disease}).signs
        return signs

    def _added_by_owner(self, doc: Doc) -> list[Mention]:
        """An edited folder may add emergencies, for findings that set off no installed rule by themselves."""
        if self._is_installed:
            return []
        installed = self._installed.lexicon.emergencies
        covered = set().union(*(rule.any | rule.sudden for rule in installed if not rule.together))
        names = {rule.name for rule in installed if rule.name}
        return [
            mention
            for mention in emergencies(doc, self.lexicon, skipping=names)
            if covered.isdisjoint((mention.name, *self.lexicon.findings[mention.name].implies))
        ]
