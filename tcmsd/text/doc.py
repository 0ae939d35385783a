"""A record as it was read. It is made once, and everything after the reader takes it as an argument."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

if TYPE_CHECKING:
    from tcmsd.records.record import Record

State = Literal["present", "denied", "past", "suspected", "conflicting"]
Severity = Literal["", "mild", "moderate", "severe"]
Sex = Literal["female", "male"]
Part = Literal["complaint", "now", "recent", "distant", "background", "template", "other"]
T = TypeVar("T")

ADDITION = "\n补充："  # before what a consultation adds to a text


class Section(NamedTuple):
    """A part of a field. Its positions are in the folded text."""

    category: str  # as in sections.yaml; empty for text under no heading of its own
    start: int
    body: int  # where the heading ends
    end: int
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Text:
    """One field of a record."""

    typed: str
    folded: str  # with spaces in place of what is no model's input
    offsets: Sequence[int]  # for each folded character, its position in `typed`
    sections: tuple[Section, ...] = ()

    def folded_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the text as typed lies in the folded text."""
        return bisect_left(self.offsets, start), bisect_left(self.offsets, end)

    def without(self, spans: Iterable[tuple[int, int]]) -> "Text":
        """A copy in whose folded text these spans, given in the text as typed, are blanked."""
        folded = blank(self.folded, [self.folded_span(*span) for span in spans])
        return Text(self.typed, folded, self.offsets, self.sections)


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with spaces in place of the spans, so that positions in it still hold."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        if end > (start := max(start, position)):
            pieces += [text[position:start], " " * (end - start)]
            position = end
    return "".join(pieces) + text[position:]


def joined(texts: Mapping[str, Text]) -> str:
    """A record's folded fields as one text, which is what models of characters read."""
    return "\n".join(text.folded for text in texts.values())


@dataclass(slots=True, unsafe_hash=True)  # not frozen, which would make it three times slower to create
class Mention:
    """A finding in the text. `start` and `end` count code points of the field as typed."""

    name: str
    state: State
    field: str  # "answer", with an empty span, for what a person answered or corrected
    start: int
    end: int
    text: str
    weight: float = 1.0  # near 0 for the examination's template
    days: float | None = None  # how long it has lasted, where the text says
    severity: Severity = ""
    site: str = ""  # of a pulse: its side and position, such as 左寸
    part: Part = "now"
    learned: bool = False  # no listed spelling states it

    @property
    def routine(self) -> bool:
        """Whether it comes from the examination's template, and not from the patient."""
        return self.weight < 1


class Sign(NamedTuple):
    """A finding that holds now, as the rules for emergencies see it."""

    mention: Mention
    sudden: bool


@dataclass(slots=True)
class Passage:
    """A clause about the patient, with findings or without. Its positions are in the field as typed."""

    field: str
    start: int
    end: int
    text: str  # folded
    sentence: int  # a running number over the record
    part: Part


@dataclass(frozen=True, slots=True)
class Unread:
    """Words of the complaint that gave no finding. Its positions are in the field as typed."""

    text: str
    field: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Patient:
    sex: Sex | None = None
    age: float | None = None  # in years
    is_child: bool = False  # by the age, or else by the wording and the findings
    pregnant: bool = False
    postpartum: bool = False
    admitted: bool = False  # the note is an admission's or a ward's

    def describe(self) -> str:
        """The sex and the age, as far as they are known."""
        sex, age = self.sex, self.age
        words = ["女" if sex == "female" else "男"] if sex else []
        if age is not None:
            words.append(
                f"{int(age)}岁" if age >= 2 else f"{round(age * 12)}个月" if age >= 0.08 else "新生儿"
            )
        return "，".join(words)


class Derived(dict[type, Any]):
    """What later steps have worked out from a Doc: at most one value of each class."""

    if TYPE_CHECKING:

        def __getitem__(self, kind: type[T]) -> T: ...


@dataclass
class Doc:
    texts: dict[str, Text] = field(default_factory=dict)  # the fields that were read and are not empty
    mentions: list[Mention] = field(default_factory=list)  # all of them, in the order of the text
    findings: dict[str, Mention] = field(default_factory=dict)  # the one that decides each finding's state
    warnings: list[str] = field(default_factory=list)  # such as two tongues that disagree
    emergencies: list[Mention] = field(default_factory=list)
    to_rule_out: str = ""  # a kind of danger that the judge is unsure of, where there is no emergency
    signs: dict[str, Sign] = field(default_factory=dict)  # what the emergencies are worked out from
    passages: list[Passage] = field(default_factory=list)  # in the order of the text
    patient: Patient = Patient()
    identifiers: dict[str, list[tuple[int, int]]] = field(default_factory=dict)  # by field, if looked for
    record: "Record" = field(init=False, repr=False, compare=False)  # set by `Knowledge.read`
    derived: Derived = field(default_factory=Derived, repr=False, compare=False)

    def has_identifier(self, field: str, start: int, end: int) -> bool:
        """Whether the span holds a name, a number or the like, and so must not be quoted."""
        return any(first < end and start < last for first, last in self.identifiers.get(field, ()))

    def uncorrected_texts(self) -> dict[str, Text]:
        """The texts without the words of findings that a person has answered or corrected."""
        if not self.record.findings:
            return self.texts
        corrected = [mention for mention in self.mentions if mention.name in self.record.findings]
        return {
            name: text.without((mention.start, mention.end) for mention in corrected if mention.field == name)
            for name, text in self.texts.items()
        }
