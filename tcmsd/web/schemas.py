"""The bodies of the JSON API."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tcmsd.consult.questions import Question
from tcmsd.consult.summary import Noted
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.models.base import SyndromeModel
from tcmsd.models.prediction import RankedSyndrome, SecondSyndrome
from tcmsd.records.record import MAX_RECORD_CHARACTERS, Record
from tcmsd.text.doc import Mention

TopK = Annotated[int, Field(ge=1, le=50)]


class Body(BaseModel):
    model_config = ConfigDict(
        extra="forbid",  # a misspelt key would drop its text in silence
        coerce_numbers_to_str=True,
        str_max_length=MAX_RECORD_CHARACTERS,  # with a limit, pydantic also refuses half of a character
    )


class RecordBody(Body):
    complaint: str = ""
    history: str = ""
    exam: str = ""
    disease: str = ""
    sex: str = Field("", max_length=20)
    age: str = Field("", max_length=20)
    findings: dict[str, Literal["present", "denied", "past", "unknown"]] = {}


class PredictBody(RecordBody):
    id: str = Field("1", max_length=200)
    text: str = Field(
        "", description="Free text or a whole note, where the record is not divided into fields."
    )
    top_k: TopK = 5

    def to_record(self, model: SyndromeModel) -> Record:
        values = self.model_dump(include={"id", *RecordBody.model_fields})
        field = model.text_field
        values[field] = "\n".join(filter(None, (values[field], self.text)))
        return Record(**values)


class ConsultBody(PredictBody):
    answer: str | None = Field(None, description="A reply to the question that this record was given.")


class LookupBody(Body):
    query: str = Field("", max_length=100)


class FileOptions(Body):
    format: Literal["xlsx", "csv", "jsonl"] = "xlsx"
    top_k: TopK = 5
    sheet: str | None = None
    encoding: str | None = None
    column: list[Annotated[str, Field(pattern=".=.")]] = Field(
        [], description="FIELD=NAME, as in history=病情摘要."
    )
    drop: list[str] = []
    skip_bad: bool = False


class Info(BaseModel):
    version: str
    method: str
    built_in: bool
    labels: int
    fields: list[str]
    max_body_bytes: int
    max_upload_bytes: int


class Consulted(BaseModel):
    id: str
    uncertain: bool
    emergency: bool
    warnings: list[str]
    predictions: list[RankedSyndrome]
    secondary: SecondSyndrome | None
    record: RecordBody = Field(description="Send it back, with an `answer` or changed `findings`, to go on.")
    text_field: str = Field(description="The field of `record` that holds `text` and later free text.")
    patient: str
    findings: list[Noted]
    mentions: list[Mention]
    unsettled: list[str]
    question: Question | None
    transcript: list[str] = Field(description="A line for this request's `answer`, if it has one.")
    entries: dict[str, Syndrome] = Field(description="The knowledge base's entry for each ranked label.")


class Matches(BaseModel):
    syndromes: list[Syndrome]


class Failure(BaseModel):
    error: str
