"""The rows of the TCM-SD paper's tables 4 to 6: how we run each, and the figures that it printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tcmsd.files import table_beside
from tcmsd.language import marked
from tcmsd.training.encoders import DEFAULT_ENCODER

# The paper names the models but not their checkpoints, so these are our choice.
CHECKPOINTS = {
    "bert": DEFAULT_ENCODER,
    "distilbert": "distilbert/distilbert-base-multilingual-cased",
    "albert": "uer/albert-base-chinese-cluecorpussmall",
    "roberta": "hfl/chinese-roberta-wwm-ext",
}
# These two were pretrained on text that is not public. `tcm_sd_encoders` finds or makes their like.
ZY_BERT, TCM_BERT = "zy-bert", "tcm-bert"
READER = "mrc-paper"
PAPER_FIELDS = ("complaint", "history")
METRICS = ("accuracy", "macro_f1", "macro_recall", "macro_precision")


@dataclass(frozen=True)
class Row:
    method: str
    encoder: str | None = None
    percentages: str = ""  # the paper's METRICS on dev, and then on test
    fields: Sequence[str] = PAPER_FIELDS
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def recipe(self) -> str:
        return "ours" if self.method in ("hybrid", "classification", "mrc") else "paper"

    def quoted(self, part: str) -> list[float | None]:
        figures = [round(float(figure) / 100, 4) for figure in self.percentages.split()]
        chosen = {"dev": figures[:4], "test": figures[4:]}.get(part)
        return [*chosen] if chosen else [None] * len(METRICS)


TITLES = {
    "tcm-sd-4": marked("TCM-SD, table 4: classification"),
    "tcm-sd-5": marked("TCM-SD, table 5: reading comprehension"),
    "tcm-sd-6": marked("TCM-SD, table 6: the complaint and the history"),
}
TABLES = {
    table: {name: Row(**row) for name, row in rows.items()} for table, rows in table_beside(__file__).items()
}
