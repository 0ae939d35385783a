"""A model's five best labels for each record, as they are scored."""

from collections.abc import Sequence

from tcmsd import metrics
from tcmsd.models.base import SyndromeModel
from tcmsd.notices import tracked
from tcmsd.parallel import batches
from tcmsd.records.record import Record

Ranking = list[tuple[str, float | None]]  # a record's labels, best first, with their probabilities if known


def rank(model: SyndromeModel, records: Sequence[Record]) -> list[Ranking]:
    scoring = tracked("Scoring", batches(records), len(records), size=len)
    return [ranking for batch in scoring for ranking in _rank_batch(model, batch)]


def _rank_batch(model: SyndromeModel, batch: list[Record]) -> list[Ranking]:
    if not model.needs_answer and any(record.candidates for record in batch):
        answers = model.predict_docs(model.read_docs(batch), 5)
        return [[(one.syndrome, one.probability) for one in answer.predictions] for answer in answers]
    scores = model.scores(batch) if model.needs_answer else model.probabilities(batch)
    return [
        [(model.labels[column], float(row[column])) for column in best]
        for row, best in zip(scores, metrics.top_columns(scores, 5), strict=True)
    ]


def diagnose(model: SyndromeModel, records: Sequence[Record]) -> list[list[str]]:
    """The names that the model asserts for each record."""
    docs = model.read_docs(tracked("Diagnosing", records))
    return [one.diagnosis for batch in batches(docs) for one in model.predict_docs(batch, 1)]


def tally(records: Sequence[Record], rankings: Sequence[Ranking]) -> metrics.Tally:
    ranked = [[label for label, _ in ranking] for ranking in rankings]
    return metrics.Tally([record.syndrome for record in records], ranked)
