"""What the check finds in one row."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from typing import Any

KINDS = ("missing", "unknown_name", "unknown_code", "old_code", "code_mismatch", "sex_or_age", "unsupported")
# A coding fault is certain, and a doubted syndrome is only worth a second look.
RATES = ("coding_fault_rate", "doubted_rate")
DIAGNOSIS_FIELDS = ("disease", "disease_code", "syndrome", "syndrome_code")
VERDICT_COLUMNS = ("passed", "problems", "notes", "kinds")
# In the workbook, which people correct and check again, these are never taken for the user's own columns.
STANDARD_COLUMNS = {name: f"standard_{name}" for name in DIAGNOSIS_FIELDS}


@dataclass(frozen=True, slots=True)
class Problem:
    kind: str
    message: str
    field: str  # which of the record's fields is at fault, or which column of secondary diagnoses
    suggestion: str = ""  # what the cell might hold instead


@dataclass(frozen=True, slots=True)
class Note:
    """Worth a look, and never a failure."""

    message: str
    field: str = ""


@dataclass(frozen=True, slots=True)
class Checked:
    """The names and codes are the standard's, and empty where it has none."""

    id: str
    passed: bool
    problems: list[Problem]
    notes: list[str]
    disease: str
    disease_code: str
    syndrome: str
    syndrome_code: str
    noted_fields: list[str] = field(default_factory=list, repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "noted_fields"}

    def to_row(self) -> dict[str, Any]:
        """With one value a cell."""
        return self.to_dict() | {
            "problems": "\n".join(problem.message for problem in self.problems),
            "notes": "\n".join(self.notes),
            "kinds": "、".join(dict.fromkeys(problem.kind for problem in self.problems)),
        }


class Tally:
    """Counts of rows and of their problems, overall and by department and doctor."""

    def __init__(self) -> None:
        self._all: Counter[str] = Counter()
        self._groups: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))

    def add(self, checked: Checked, groups: dict[str, str]) -> None:
        kinds = {one.kind for one in checked.problems}
        counted = ["records", "passed" if checked.passed else "failed", *kinds]
        counted += ["miscoded"] if kinds - {"unsupported"} else []
        for counts in (self._all, *(self._groups[role][name] for role, name in groups.items())):
            counts.update(counted)

    def overall(self) -> dict[str, Any]:
        return _rates(self._all)

    def by(self, role: str) -> list[dict[str, Any]]:
        """The lowest pass rate first."""
        rows = [{"name": name, **_rates(counts)} for name, counts in self._groups.get(role, {}).items()]
        return sorted(rows, key=lambda row: (row["pass_rate"], row["name"]))

    def summary(self) -> dict[str, Any]:
        return {**self.overall(), "departments": self.by("department"), "doctors": self.by("doctor")}


def _rates(counts: Counter[str]) -> dict[str, Any]:
    shares = {"pass_rate": "passed", "coding_fault_rate": "miscoded", "doubted_rate": "unsupported"}
    rates = {name: counts[key] / max(counts["records"], 1) for name, key in shares.items()}
    totals = {key: counts[key] for key in ("records", "passed", "failed")}
    return totals | rates | {kind: counts[kind] for kind in KINDS}
