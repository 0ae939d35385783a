"""A model's five best labels for each record, as they are scored."""

from collections.abc import Sequence

from tcmsd import metrics
from tcmsd.models.base import SyndromeModel
from tcmsd.notices import progress
from tcmsd.parallel import batches
from tcmsd.records.record import Record

Ranking = list[tuple[str, float | None]]  # a record's labels, best first, with their probabilities if known


def rank(model: SyndromeModel, records: Sequence[Record]) -> list[Ranking]:
    rankings: list[Ranking] = []
    with progress("Scoring", len(records)) as advance:
        for batch in batches(records):
            scores = model.scores_given_answer(batch) if model.needs_answer else model.probabilities(batch)
            for row, best in zip(scores, metrics.top_columns(scores, 5), strict=True):
                rankings.append([(model.labels[column], float(row[column])) for column in best])
            advance(len(batch))
    return rankings


def tally(records: Sequence[Record], rankings: Sequence[Ranking]) -> metrics.Tally:
    ranked = [[label for label, _ in ranking] for ranking in rankings]
    return metrics.Tally([record.syndrome for record in records], ranked)
