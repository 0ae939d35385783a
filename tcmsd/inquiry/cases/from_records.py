"""Clinical records as cases, through the findings extractor."""

from collections.abc import Sequence

from tcmsd.datasets.groups import group_records
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import Answer
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.notices import tracked
from tcmsd.records.record import Record

# The patient is asked about now, so what is past is a no.
ANSWERS = {"present": Answer.YES, "denied": Answer.NO, "past": Answer.NO}


def cases_from_records(records: Sequence[Record]) -> list[Case]:
    knowledge = load_knowledge()
    grouped = zip(tracked("Reading findings", records), group_records(records), strict=True)
    return [_case(record, str(group), knowledge) for record, group in grouped]


def _case(record: Record, group: str, knowledge: Knowledge) -> Case:
    """The chief complaint is explicit or, without one, the first two present findings of the history."""
    reading = knowledge.read(record)
    said = {
        name: ANSWERS.get(mention.state, Answer.UNKNOWN)
        for name, mention in reading.findings.items()
        if not mention.routine
    }
    mentioned = [mention for mention in reading.mentions if mention.name in said]
    volunteered = [mention.name for mention in mentioned if mention.field == "complaint"]
    if not record.complaint:
        present = (
            mention.name
            for mention in mentioned
            if mention.field == "history" and mention.state == "present" and said[mention.name] == Answer.YES
        )
        volunteered = list(dict.fromkeys(present))[:2]
    return Case({name: said[name] for name in volunteered}, said, record.syndrome, record.id, group)
