"""What the check finds in one row."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from tcmsd.records.record import Record

KINDS = ("missing", "unknown_name", "unknown_code", "old_code", "code_mismatch", "sex_or_age", "unsupported")
DIAGNOSIS_FIELDS = ("disease", "disease_code", "syndrome", "syndrome_code")
# The columns that the workbook adds, and their keys in `Checked.to_row`. People correct that file and check
# it again, so the standard's names and codes have headers that are never taken for the user's own columns.
WORKBOOK_COLUMNS = {key: key for key in ("passed", "problems", "notes", "kinds")}
WORKBOOK_COLUMNS |= {f"standard_{key}": key for key in DIAGNOSIS_FIELDS}


@dataclass(frozen=True, slots=True)
class Problem:
    kind: str
    message: str
    field: str  # which of the record's fields is at fault, or which column of secondary diagnoses
    suggestion: str = ""  # what the cell might hold instead


@dataclass(frozen=True, slots=True)
class Note:
    """A remark that is worth a look, and does not fail the row."""

    message: str
    field: str = ""


@dataclass(frozen=True, slots=True)
class Checked:
    """One record's result. The names and codes are the standard's, and empty where it has none."""

    id: str
    passed: bool
    problems: list[Problem]
    notes: list[str]
    disease: str
    disease_code: str
    syndrome: str
    syndrome_code: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def to_row(self) -> dict[str, Any]:
        """The result as a row of a table, with each list joined into one cell."""
        return self.to_dict() | {
            "problems": "\n".join(problem.message for problem in self.problems),
            "notes": "\n".join(self.notes),
            "kinds": "、".join(dict.fromkeys(problem.kind for problem in self.problems)),
        }


class Result(NamedTuple):
    record: Record
    checked: Checked
    noted_fields: list[str]  # those that a note is about
