"""Read the disease files, and report each mistake in them by file and line."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tcmsd.knowledge.disease import Disease, Presentation
from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import Tables
from tcmsd.knowledge.syndrome import COMMONNESS, SEXES, Syndrome, by_label, label_key
from tcmsd.knowledge.syndrome_files import code_of, elements_of, findings_of, read_terms
from tcmsd.text.lexicon import KINDS, Lexicon

_REQUIRED = ("key", "commonness", "syndromes")
_DISEASE_KEYS = ("tcm", "aliases", "code", "western", "lesser", "sex", "ages", *_REQUIRED)
_ROLES = {"main": KINDS, "lesser": KINDS, "tongue": ("tongue",), "pulse": ("pulse",), "against": KINDS}
_PRESENTATION_KEYS = ("aliases", "code", "like", "location", "nature", *_ROLES, "mechanism")


def load_diseases(tables: Tables, lexicon: Lexicon, general: Mapping[str, Syndrome]) -> dict[str, Disease]:
    reader = _Reader(lexicon, read_terms(tables), by_label(general.values()))
    return {name: reader.disease(entry) for name, entry in tables["diseases"].items()}


class _Reader:
    def __init__(self, lexicon: Lexicon, terms: Mapping[str, Sequence[str]], general: Mapping[str, Syndrome]):
        self.lexicon, self.terms, self.general = lexicon, terms, general

    def disease(self, entry: Entry) -> Disease:
        lines = entry.entries(_DISEASE_KEYS, _REQUIRED)
        sex = lines["sex"].choice(SEXES)
        commonness = lines["commonness"].choice(COMMONNESS)
        min_age, max_age = lines["ages"].range() if "ages" in lines else (None, None)
        if not (syndromes := lines["syndromes"].entries().values()):
            raise entry.mistake("{name} has no syndrome; add one under `syndromes`", name=entry.name)
        return Disease(
            name=entry.name,
            tcm=lines["tcm"].text() or entry.name,
            aliases=lines["aliases"].words(),
            code=code_of(lines["code"], "A"),
            western=lines["western"].words(),
            key=findings_of(lines["key"], KINDS, self.lexicon),
            lesser=findings_of(lines["lesser"], KINDS, self.lexicon),
            commonness=commonness,
            sex=sex,
            min_age=min_age,
            max_age=max_age,
            presentations=tuple(self.presentation(one, entry.name, commonness, sex) for one in syndromes),
        )

    def presentation(self, entry: Entry, disease: str, commonness: str, sex: str) -> Presentation:
        lines = entry.entries(_PRESENTATION_KEYS, required=("main",))
        like = self.general.get(label_key(lines["like"].text() or entry.name))
        if like is None and lines["like"].own:  # else the layer has removed it
            names = {one.name for one in self.general.values()}
            lines["like"].check_known("{word} is not a general syndrome; {hint}", lines["like"].text(), names)
        location, nature = (
            elements_of(lines[key], self.terms[key]) or getattr(like, key, ())
            for key in ("location", "nature")
        )
        found: dict[str, Any] = {
            role: findings_of(lines[role], kinds, self.lexicon) for role, kinds in _ROLES.items()
        }
        return Presentation(
            name=entry.name,
            aliases=lines["aliases"].words(),
            code=code_of(lines["code"], "B"),
            location=location,
            nature=nature,
            commonness=commonness,
            sex=sex,
            mechanism=lines["mechanism"].text(),
            disease=disease,
            like=like.name if like else "",
            **found,
        )


def syndromes_named_only_in(diseases: Iterable[Disease], general: Iterable[Syndrome]) -> dict[str, Syndrome]:
    """An entry for each presentation's name that no general syndrome has, with their usual findings."""
    known = by_label(general)
    uses: dict[str, list[Presentation]] = defaultdict(list)
    for disease in diseases:
        for presentation in disease.presentations:
            if (key := label_key(presentation.name)) not in known:
                uses[key].append(presentation)
    return {same[0].name: _combined(same) for same in uses.values()}


def _combined(uses: Sequence[Presentation]) -> Syndrome:
    def usual(key: str) -> tuple[str, ...]:
        counts = Counter(word for use in uses for word in getattr(use, key))
        least = min(len(uses) / 2, max(counts.values(), default=0))
        return tuple(word for word, count in counts.most_common() if count >= least)

    main = usual("main")
    # That only gynaecology happens to use a name does not keep it from men.
    sexes = {use.sex if {"胞宫", "精室"} & set(use.location) else "" for use in uses}
    return Syndrome(
        name=uses[0].name,
        code=max(use.code for use in uses),
        location=usual("location"),
        nature=usual("nature"),
        main=main,
        lesser=tuple(name for name in usual("lesser") if name not in main),
        tongue=usual("tongue"),
        pulse=usual("pulse"),
        sex=sexes.pop() if len(sexes) == 1 else "",
        mechanism=uses[0].mechanism if len(uses) == 1 else "",
    )
