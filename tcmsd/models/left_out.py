"""The records whose labels a scored part lacks. They are the rarest, so a score without them flatters."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tcmsd import metrics
from tcmsd.datasets.groups import group_records
from tcmsd.datasets.splitting import deal
from tcmsd.models.base import SyndromeModel
from tcmsd.models.ranking import Ranking, rank
from tcmsd.notices import tracked
from tcmsd.records.record import Record, fingerprint

TRIAL_FOLDS = 3

# For each label, and each of its records: the first answer, its probability, and whether the label was
# among the first five. It is saved with the model, and so holds no text and no id.
Trials = dict[str, list[tuple[str, float, bool]]]


@dataclass(frozen=True)
class LeftOut:
    total: int = 0  # the user's labelled records, in every part
    gold: Sequence[str] = ()
    rankings: Sequence[Ranking] = ()  # empty for a record that has no fair answer, which counts as wrong

    def weights(self, scored: int) -> np.ndarray:
        """Sample weights: the scored records', scaled to all with their labels, then 1 for each left out."""
        stands_for = max((self.total - len(self.gold)) / scored, 1)
        return np.concatenate([np.full(scored, stands_for), np.ones(len(self.gold))])

    def counted_with(self, gold: Sequence[str], rankings: Sequence[Ranking]) -> metrics.Tally:
        ranked = [[label for label, _ in ranking] for ranking in (*rankings, *self.rankings)]
        return metrics.Tally([*gold, *self.gold], ranked)

    def curve(self, gold: Sequence[str], rankings: Sequence[Ranking]) -> metrics.TrustCurve | None:
        """Accuracy by the least probability that is answered. None where probabilities are not stated."""
        stated = [ranking[0][1] if ranking else -1.0 for ranking in (*rankings, *self.rankings)]
        if None in stated:
            return None
        right = self.counted_with(gold, rankings).right
        return metrics.TrustCurve(np.array(stated), right, self.weights(len(gold)))


def left_out_of(
    scored: Sequence[Record], everything: Sequence[Record], model: SyndromeModel | None = None
) -> LeftOut:
    """The records whose labels `scored` lacks, answered by `model` if new to it, and else by their trial."""
    labels = {record.syndrome for record in scored}
    missing = [record for record in everything if record.syndrome not in labels]
    if model is None or model.needs_answer or not missing:
        return LeftOut(len(everything), [record.syndrome for record in missing], [[] for _ in missing])
    new = [record for record in missing if record.syndrome not in model.label_counts]
    learned = [record.syndrome for record in missing if record.syndrome in model.label_counts]
    same_data = model.provenance.get("whole") == fingerprint(everything)
    trials = model.provenance.get("trials", {}) if same_data else {}
    answers = {label: iter(rows) for label, rows in trials.items()}
    tried = [_ranking(label, next(answers.get(label, iter(())), None)) for label in learned]
    gold = [*(record.syndrome for record in new), *learned]
    return LeftOut(len(everything), gold, [*rank(model, new), *tried])


def run_trials(
    train: Sequence[Record], labels: set[str], fit: Callable[[list[Record]], SyndromeModel], seed: int
) -> Trials:
    """Answer the training records that have these labels, each by a model that never saw its group."""
    groups = group_records(train)
    chosen = [index for index, record in enumerate(train) if record.syndrome in labels]
    places = deal(train, groups, chosen, [1 / TRIAL_FOLDS] * TRIAL_FOLDS, seed)
    folds = sorted(set(places.values()))
    trials: Trials = defaultdict(list)
    for fold in tracked("Trying the rare labels", folds):
        held = [index for index in chosen if places[index] == fold]
        held_groups = {groups[index] for index in held}
        rest = [record for record, group in zip(train, groups, strict=True) if group not in held_groups]
        if len({record.syndrome for record in rest}) > 1:
            records = [train[index] for index in held]
            for record, ranking in zip(records, rank(fit(rest), records), strict=True):
                (first, probability), label = ranking[0], record.syndrome
                trials[label].append((first, round(probability or 0.0, 4), label in dict(ranking)))
    return dict(trials)


def _ranking(label: str, trial: tuple[str, float, bool] | None) -> Ranking:
    if trial is None:
        return []
    first, probability, in_top5 = trial
    return [(first, probability), (label, None)] if in_top5 else [(first, probability)]
