"""How a consultation asks: the knowledge folder's questions.yaml. docs/consultation.md has its format."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache

from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.entries import Entry
from tcmsd.notices import log

_LISTS = ("vague", "never", "grades", "seen_by_carer", "told_by_child", "cannot_speak")
_TABLES = ("screens", "dangers", "topics", "needs", "confined", "alike", "covered", "tells", "finger")
_TOPIC_KEYS = (
    "ask",
    "ask_carer",
    "findings",
    "of",
    "with",
    "unless",
    "closed_by",
    "sex",
    "ages",
    "days",
    "grave",
)


@dataclass(frozen=True)
class Topic:
    """Related findings, and when to ask about them."""

    name: str
    text: str
    findings: tuple[str, ...]
    needs: tuple[frozenset[str], ...] = ()  # one of each must be present; the first are its complaints
    unless: frozenset[str] = frozenset()
    closed_by: frozenset[str] = frozenset()  # a denial of one of these says that all is normal
    sex: str = ""
    ages: tuple[float, float] | None = None
    days: tuple[float, float] | None = None  # how long the complaint may have lasted
    grave: bool = False
    for_carer: str = ""  # where `text` asks what only the patient could feel
    loose: bool = False  # its findings only share a broader one, so each must be likely in itself


class Guide:
    def __init__(self, knowledge: Knowledge):
        self._lexicon = knowledge.lexicon
        parts = knowledge.questions.entries((*_TABLES, *_LISTS))
        tables = {name: list(parts[name].entries().values()) if name in parts else [] for name in _TABLES}
        lists = {name: self._findings(parts.get(name)) for name in _LISTS}

        self.vague = frozenset(lists["vague"])
        self.never = self.vague.union(lists["never"], knowledge.removed_findings)
        self.grades = frozenset(lists["grades"])
        self.seen_by_carer = frozenset(lists["seen_by_carer"])
        self.told_by_child = self.seen_by_carer.union(lists["told_by_child"])
        self.cannot_speak = frozenset(lists["cannot_speak"])
        # A skipped opening is recorded as "unknown" for a finding that no question asks.
        self.skip_mark = lists["never"][:1]
        self.screens = list(map(self._topic, tables["screens"]))
        self.dangers = {one.name: one for one in map(self._topic, tables["dangers"])}
        self.topics = list(map(self._topic, tables["topics"]))
        self.topics += self._families()
        self.in_topics = frozenset(name for topic in self.topics for name in topic.findings)
        # A record shows that a topic has been asked by an answer about a finding that only this topic has.
        places = Counter(name for topic in (*self.screens, *self.topics) for name in topic.findings)
        self.unshared = frozenset(name for name, count in places.items() if count == 1)
        self.needs = {name: one for one in map(self._topic, tables["needs"]) for name in one.findings}
        self.confined = list(map(self._topic, tables["confined"]))
        self.alike: dict[str, set[str]] = defaultdict(set)
        for entry in tables["alike"]:
            for name in (line := {entry.name, *self._findings(entry)}):
                self.alike[name] |= line - {name}
        for entry in tables["covered"]:
            self.alike[entry.name].update(self._findings(entry))
        self.tells: dict[str, tuple[str, ...]] = {}
        for entry in tables["tells"]:
            for disease in self._findings(entry) if entry.name in self._lexicon.findings else ():
                self.tells[disease] = (*self.tells.get(disease, ()), entry.name)
        pictures = {entry.name: (entry.words(), self._findings(entry)) for entry in tables["finger"]}
        self.finger = {label: known for label, (listed, known) in pictures.items() if known == listed}

    def _findings(self, entry: Entry | None) -> tuple[str, ...]:
        if entry is None:
            return ()
        found = {word: self._lexicon.find(word) for word in entry.words()}
        if unknown := [word for word, finding in found.items() if finding is None]:
            log.warning(
                entry.mistake(
                    "{unknown} is no finding and is not asked; correct its name", unknown=unknown[0]
                )
            )
        return tuple(dict.fromkeys(finding.name for finding in found.values() if finding))

    def _topic(self, entry: Entry) -> Topic:
        keys = entry.entries(_TOPIC_KEYS, required=["findings"])
        return Topic(
            entry.name,
            keys["ask"].text() if "ask" in keys else "有没有下列情况？",
            self._findings(keys["findings"]),
            tuple(frozenset(self._findings(keys[key])) for key in ("of", "with") if key in keys),
            frozenset(self._findings(keys.get("unless"))),
            frozenset(self._findings(keys.get("closed_by"))),
            keys["sex"].choice(("female", "male")) if "sex" in keys else "",
            keys["ages"].range() if "ages" in keys else None,
            keys["days"].range() if "days" in keys else None,
            "grave" in keys and keys["grave"].choice(("yes", "no")) == "yes",
            keys["ask_carer"].text() if "ask_carer" in keys else "",
        )

    def _families(self) -> list[Topic]:
        """Topics for the findings that have none, grouped by the broader finding that they describe."""
        listed = self.never.union(*(topic.findings for topic in self.topics))
        families = defaultdict(list)
        for name, finding in self._lexicon.findings.items():
            if finding.implies and finding.kind in ("symptom", "sign") and name not in listed:
                families[finding.implies[0]].append(name)
        return [
            Topic(
                broader, f"关于{broader}，有下列哪些情况？", tuple(names), (frozenset([broader]),), loose=True
            )
            for broader, names in families.items()
            if len(names) > 1 and broader not in self.vague
        ]


@lru_cache(maxsize=4)
def guide_of(knowledge: Knowledge) -> Guide:
    return Guide(knowledge)
