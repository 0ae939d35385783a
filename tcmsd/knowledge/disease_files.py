"""Read the disease files, and report each mistake in them by file and line."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tcmsd.knowledge.disease import Disease, Presentation
from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import Tables
from tcmsd.knowledge.syndrome import COMMONNESS, Syndrome, by_label, label_key
from tcmsd.knowledge.syndrome_files import (
    Lines,
    elements_of,
    findings_of,
    read_terms,
    suggestion,
    text_of,
    words_of,
)
from tcmsd.text.lexicon import KINDS, Lexicon

_DISEASE_KEYS = (
    "tcm",
    "aliases",
    "code",
    "western",
    "key",
    "lesser",
    "sex",
    "ages",
    "commonness",
    "syndromes",
)
_ROLES = {"main": KINDS, "lesser": KINDS, "tongue": ("tongue",), "pulse": ("pulse",), "against": KINDS}
_PRESENTATION_KEYS = ("aliases", "code", "like", "location", "nature", *_ROLES, "mechanism")
_CODE = re.compile(r"[AB]\d\d(\.\d\d)+")


def load_diseases(tables: Tables, lexicon: Lexicon, general: Mapping[str, Syndrome]) -> dict[str, Disease]:
    reader = _Reader(lexicon, read_terms(tables), by_label(general.values()))
    return {name: reader.disease(entry) for name, entry in tables["diseases"].items()}


class _Reader:
    def __init__(self, lexicon: Lexicon, terms: Mapping[str, Sequence[str]], general: Mapping[str, Syndrome]):
        self.lexicon, self.terms, self.general = lexicon, terms, general

    def disease(self, entry: Entry) -> Disease:
        lines = entry.entries(_DISEASE_KEYS, required=("key", "commonness", "syndromes"))
        sex = lines["sex"].choice(("female", "male")) if "sex" in lines else ""
        commonness = lines["commonness"].choice(COMMONNESS)
        min_age, max_age = lines["ages"].range() if "ages" in lines else (None, None)
        if not (syndromes := lines["syndromes"].entries().values()):
            raise lines["syndromes"].mistake(
                "{name} has no syndrome; add one under `syndromes`", name=entry.name
            )
        return Disease(
            name=entry.name,
            tcm=text_of(lines, "tcm") or entry.name,
            aliases=words_of(lines, "aliases"),
            code=_code(lines, "A"),
            western=words_of(lines, "western"),
            key=findings_of(lines, "key", KINDS, self.lexicon),
            lesser=findings_of(lines, "lesser", KINDS, self.lexicon),
            commonness=commonness,
            sex=sex,
            min_age=min_age,
            max_age=max_age,
            presentations=tuple(self.presentation(one, entry.name, commonness, sex) for one in syndromes),
        )

    def presentation(self, entry: Entry, disease: str, commonness: str, sex: str) -> Presentation:
        lines = entry.entries(_PRESENTATION_KEYS, required=("main",))
        like = self.general.get(label_key(text_of(lines, "like") or entry.name))
        if like is None and "like" in lines and lines["like"].own:  # else the layer has removed it
            hint = suggestion(text_of(lines, "like"), {one.name for one in self.general.values()})
            raise lines["like"].mistake(
                "{like} is not a general syndrome; {hint}", like=text_of(lines, "like"), hint=hint
            )
        location, nature = (
            elements_of(lines, key, self.terms[key]) or getattr(like, key, ())
            for key in ("location", "nature")
        )
        found: dict[str, Any] = {
            role: findings_of(lines, role, kinds, self.lexicon) for role, kinds in _ROLES.items()
        }
        return Presentation(
            name=entry.name,
            aliases=words_of(lines, "aliases"),
            code=_code(lines, "B"),
            broader="",
            location=location,
            nature=nature,
            diseases=(),
            commonness=commonness,
            sex=sex,
            mechanism=text_of(lines, "mechanism"),
            disease=disease,
            like=like.name if like else "",
            **found,
        )


def _code(lines: Lines, letter: str) -> str:
    if (code := text_of(lines, "code")) and not (_CODE.fullmatch(code) and code.startswith(letter)):
        raise lines["code"].mistake(
            "{code!r} is not a GB/T 15657 code; write one like {letter}04.01.02, or leave the line out",
            code=code,
            letter=letter,
        )
    return code


def syndromes_named_only_in(diseases: Iterable[Disease], general: Iterable[Syndrome]) -> dict[str, Syndrome]:
    """An entry for each presentation's name that no general syndrome has, made of what its uses share."""
    known = by_label(general)
    uses: dict[str, list[Presentation]] = defaultdict(list)
    for disease in diseases:
        for presentation in disease.presentations:
            if (key := label_key(presentation.name)) not in known:
                uses[key].append(presentation)
    return {same[0].name: _shared(same) for same in uses.values()}


def _shared(uses: Sequence[Presentation]) -> Syndrome:
    def usual(key: str) -> tuple[str, ...]:
        counts = Counter(word for use in uses for word in getattr(use, key))
        least = min(len(uses) / 2, max(counts.values(), default=0))
        return tuple(word for word, count in counts.most_common() if count >= least)

    main = usual("main")
    # That only gynaecology happens to use a name does not keep it from men.
    sexes = {use.sex if {"胞宫", "精室"} & set(use.location) else "" for use in uses}
    return Syndrome(
        name=uses[0].name,
        aliases=(),
        code=max(use.code for use in uses),
        broader="",
        location=usual("location"),
        nature=usual("nature"),
        main=main,
        lesser=tuple(name for name in usual("lesser") if name not in main),
        tongue=usual("tongue"),
        pulse=usual("pulse"),
        against=(),
        diseases=(),
        commonness=COMMONNESS[0],
        sex=sexes.pop() if len(sexes) == 1 else "",
        mechanism=uses[0].mechanism if len(uses) == 1 else "",
    )
