"""The bodies of the JSON API."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator
from pydantic.json_schema import SkipJsonSchema

from tcmsd.answers.prediction import ModelStamp
from tcmsd.checking.columns import columns_of
from tcmsd.checking.results import Checked
from tcmsd.consult.summary import Summary
from tcmsd.knowledge.disease import Presentation
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.records.columns import layout_of
from tcmsd.records.names import role_of, sheet_role
from tcmsd.records.record import MAX_RECORD_CHARACTERS, TEXT_FIELDS, Record

TopK = Annotated[int, Field(ge=1, le=50)]
Name = Annotated[str, Field(max_length=100)]
State = Literal["present", "denied", "past", "unknown"]
One = TypeVar("One")

MOST_IN_BATCH = 1000
SHAPES = ("one record", "a batch")


class Body(BaseModel):
    model_config = ConfigDict(
        extra="forbid",  # a misspelt key would drop its text in silence
        coerce_numbers_to_str=True,
        str_max_length=MAX_RECORD_CHARACTERS,  # with a limit, pydantic also refuses half of a character
    )


class PatientBody(Body):
    complaint: str = ""
    history: str = ""
    exam: str = ""
    disease: str = ""
    sex: str = Field("", max_length=20)
    age: str = Field("", max_length=20)


class RecordBody(PatientBody):
    findings: dict[str, State] = {}


def _unwrapped(body: Any) -> Any:
    return body["records"] if isinstance(body, dict) and body.keys() == {"records"} else body


# One record, or a list of them, which may stand under `records`.
Bodies = Annotated[
    Annotated[One, Tag(SHAPES[0])] | Annotated[list[One], Field(max_length=MOST_IN_BATCH), Tag(SHAPES[1])],
    Discriminator(lambda body: SHAPES[isinstance(body, list)]),
    BeforeValidator(_unwrapped),
]


class RowBody(PatientBody):
    """A record that may also have the keys of a file's row, such as 住院号 or tongue."""

    id: str = Field("1", max_length=200)
    text: str = Field("", description="Free text or a whole note, for a record that is not divided.")

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        others = [key for key in given if key not in cls.model_fields]
        columns = {key: given[key] for key in others if role_of(key) or sheet_role(key)}
        body = {key: value for key, value in given.items() if key not in columns and value is not None}
        return cls._with_columns(body, columns)

    @classmethod
    def _with_columns(cls, body: dict[str, Any], columns: dict[str, Any]) -> dict[str, Any]:
        """Merge the columns into the body: each adds to a text field, or fills another that is empty."""
        for name, text in layout_of(columns).fields(columns).items():
            if name in cls.model_fields and text:
                earlier = body.get(name)
                body[name] = f"{earlier}\n{text}" if earlier and name in TEXT_FIELDS else earlier or text
        return body


class TextBody(RowBody, RecordBody):
    def to_record(self, text_field: str = "history") -> Record:
        values = self.model_dump(include={"id", *RecordBody.model_fields})
        values[text_field] = "\n".join(filter(None, (values[text_field], self.text)))
        return Record(**values)


class PredictBody(TextBody):
    top_k: TopK = 5
    candidates: Annotated[list[Name], Field(max_length=2000)] | str | None = Field(
        None, description="Names to rank in place of the model's labels."
    )


class ConsultBody(PredictBody):
    answer: str | None = Field(None, description="A reply to the question that this record was given.")
    correct: dict[str, State] = Field(
        {}, max_length=20, description="Findings to override, with any answers that contradict them."
    )
    edited: TextBody | None = Field(
        None, description="New texts, sex and age. What has changed wins over older answers about it."
    )
    compare: list[Name] = Field([], max_length=10, description="More names to give `entries` for.")


class CheckBody(RowBody):
    disease: Name = ""
    disease_code: Name = ""
    syndrome: Name = ""
    syndrome_code: Name = ""
    columns: SkipJsonSchema[dict[str, str | None]] = {}

    @classmethod
    def _with_columns(cls, body: dict[str, Any], columns: dict[str, Any]) -> dict[str, Any]:
        """Keep the columns unmerged for the check, since one such as 中医诊断 holds several fields."""
        return {"columns": columns} | body

    def to_row(self) -> dict[str, Any]:
        """The body as a row of a file, which is what the check takes."""
        row = self.model_dump(exclude={"columns"}, exclude_unset=bool(self.columns)) | self.columns
        # A file with no column of diagnoses is refused, but a record with none only fails the check.
        return row if any(columns_of(row).values()) else row | {"disease": "", "syndrome": ""}


class LookupBody(Body):
    query: str = Field("", max_length=100)


class ReadingOptions(Body):
    sheet: str | None = None
    encoding: str | None = None
    skip_bad: bool = False
    column: list[Annotated[str, Field(pattern=".=.")]] = Field(
        [], description="FIELD=NAME, as in history=病情摘要."
    )
    ignore: list[str] = Field([], description="Fields to read from no column.")
    drop: list[str] = []
    mask: bool = False
    keep: list[str] = Field([], description="Columns that `mask` leaves as they are.")


class FileOptions(ReadingOptions):
    format: Literal["xlsx", "csv", "jsonl"] = "xlsx"
    top_k: TopK = 5
    candidates: str | None = None
    disease: str | None = None
    fields: str | None = None
    keep_broad: bool = False
    by: list[str] = []
    where: list[str] = Field([], description="COLUMN=VALUE, as in 病名=眩晕.")
    min_share: float = 0.1
    every_visit: bool = False
    progress: bool = Field(
        False, description="Send lines of JSON before the table, the last being the report."
    )


class Column(BaseModel):
    name: str
    role: str = Field(description="The field, or the part of one, that is read from it; empty for none.")
    identifying: bool
    samples: list[str]


class Preview(BaseModel):
    sheets: list[str]
    sheet: str
    records: int
    columns: list[Column]
    warnings: list[str]
    problem: str | None = Field(description="Why the file cannot be read with these options.")


class Info(BaseModel):
    version: str
    method: str
    built_in: bool
    labels: int
    syndromes: int = Field(description="How many entries the look-up has.")
    own_knowledge: bool = Field(description="Whether a layer of its owner's is in use.")
    model: ModelStamp
    fields: list[str]
    max_body_bytes: int
    max_upload_bytes: int
    code_tables: bool = Field(description="Whether the national code tables are on this machine.")


@dataclass(frozen=True)
class Consulted(Summary):
    record: Annotated[RecordBody, Field(description="Send it back to go on.")]  # type: ignore[assignment]
    text_field: Annotated[str, Field(description="The field of `record` that holds free text.")]
    transcript: Annotated[list[str], Field(description="A line for this request's `answer`, if it has one.")]
    entries: Annotated[dict[str, Presentation | Syndrome], Field(description="Each name's closest entry.")]


@dataclass(frozen=True)
class Verdict(Checked):
    model: ModelStamp


class Failure(BaseModel):
    error: str
