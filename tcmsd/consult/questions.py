"""What a consultation asks, and the replies that it offers."""

from dataclasses import dataclass, field
from typing import Literal

YES, NO, UNKNOWN = "是", "否", "不知道"
NONE_OF_THEM, UNSURE = "都没有", "不清楚"
NOT_EXAMINED, SKIP = "未查", "跳过"


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    findings: dict[str, str] = field(default_factory=dict)  # what choosing it adds to the record


@dataclass(frozen=True, slots=True)
class Question:
    kind: Literal["open", "finding", "choice", "tongue", "pulse", "finger", "sex", "age"]
    text: str
    options: list[Option]
    separates: list[str] = field(default_factory=list)
    finding: str | None = None  # of a yes-or-no question
    multiple: bool = False  # several options may be chosen, with their labels joined by 、
    urgent: bool = False  # it rules out an emergency

    def offered(self) -> list[str]:
        """The findings that its options can confirm."""
        states = (pair for option in self.options for pair in option.findings.items())
        return list(dict.fromkeys(name for name, state in states if state == "present"))
