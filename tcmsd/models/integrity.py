"""Whether a manifest that has no checksum, as the first release wrote it, fits the model's other files."""

import re
from pathlib import Path

from tcmsd.models.base import SyndromeModel
from tcmsd.models.builtin import KnowledgeModel
from tcmsd.records.record import Record
from tcmsd.store import MODEL_CARD

_TEXT = "咳嗽，痰黄，舌红苔黄，脉滑数"


def method_fits_card(folder: Path, method: str) -> bool:
    """Several methods have weights of one shape, but the card's title tells them apart, if it remains."""
    card = folder / MODEL_CARD
    title = re.match(rb"# A tcmsd syndrome model: (\S+)\r?\n", card.read_bytes()) if card.is_file() else None
    return title is None or title[1] == method.encode()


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
