"""Whether a manifest that has no checksum, as the first release wrote it, fits the model's other files."""

from tcmsd.models.base import SyndromeModel
from tcmsd.models.builtin import KnowledgeModel
from tcmsd.records.record import Record

_TEXT = "咳嗽，痰黄，舌红苔黄，脉滑数"


def fits_manifest(model: SyndromeModel) -> bool:
    return _labels_agree(model) and _scores_each_label(model)


def _labels_agree(model: SyndromeModel) -> bool:
    """Weights hold no names, but each label is stored twice: with its count, or in the knowledge."""
    known = model.knowledge.syndromes
    if isinstance(model, KnowledgeModel):
        return sorted(model.labels) == sorted(known)
    if len(set(model.labels)) < len(model.labels):
        return False
    if not type(model).__module__.startswith("tcmsd."):  # a user's own class may choose any labels
        return True
    trained, added = model.labels[: len(model.label_counts)], model.labels[len(model.label_counts) :]
    return trained == sorted(model.label_counts) and all(label in known for label in added)


def _scores_each_label(model: SyndromeModel) -> bool:
    record = Record(syndrome=model.labels[0], **dict.fromkeys(model.fields, _TEXT))  # type: ignore[arg-type]
    return [len(row) for row in model.scores_given_answer([record])] == [len(model.labels)]
