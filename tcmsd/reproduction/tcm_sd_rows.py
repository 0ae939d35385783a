"""The rows of the TCM-SD paper's tables 4 to 6: how we run each, and the figures that it printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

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
CLASSIFIER, READER = "classification-paper", "mrc-paper"
PAPER_FIELDS = ("complaint", "history")
METRICS = ("accuracy", "macro_f1", "macro_recall", "macro_precision")


@dataclass(frozen=True)
class Row:
    method: str
    encoder: str | None
    percentages: str = ""  # the paper's METRICS on dev, and then on test
    fields: tuple[str, ...] = PAPER_FIELDS
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def recipe(self) -> str:
        return "ours" if self.method in ("hybrid", "classification", "mrc") else "paper"

    def quoted(self, part: str) -> list[float | None]:
        figures = [round(float(figure) / 100, 4) for figure in self.percentages.split()]
        chosen = {"dev": figures[:4], "test": figures[4:]}.get(part)
        return [*chosen] if chosen else [None] * len(METRICS)


def _for_each_encoder(name: str, method: str, bert: str, roberta: str, **rest: Any) -> dict[str, Row]:
    """The paper's recipe on each encoder, and ours on BERT."""
    figures = {"bert": bert, "roberta": roberta, ZY_BERT: ""}
    rows = {f"{name}-{encoder}": Row(method, encoder, figures[encoder], **rest) for encoder in figures}
    return rows | {f"{name}-bert-ours": Row(method.removesuffix("-paper"), "bert", **rest)}


_BERT = "79.44 34.18 34.12 38.00  80.17 35.45 34.99 42.00"
_ROBERTA = "80.81 43.18 42.55 47.68  82.26 47.55 45.72 54.15"

TITLES = {
    "tcm-sd-4": marked("TCM-SD, table 4: classification"),
    "tcm-sd-5": marked("TCM-SD, table 5: reading comprehension"),
    "tcm-sd-6": marked("TCM-SD, table 6: the complaint and the history"),
}
TABLES = {
    "tcm-sd-4": {
        "dt": Row("dt", None, "59.42 20.68 21.33 21.52  59.10 21.67 22.38 22.20"),
        "svm": Row("svm", None, "77.63 32.13 29.56 43.10  78.53 36.37 32.98 49.35"),
        "bilstm": Row("bilstm", "bert", "69.30 17.53 15.08 14.76  69.65 15.15 15.65 17.08"),
        "bigru": Row("bigru", "bert", "73.57 19.53 20.12 21.81  74.43 20.93 21.90 23.76"),
        "cnn": Row("cnn", "bert", "77.56 31.79 30.39 37.99  78.58 32.83 31.29 39.19"),
        "bert": Row(CLASSIFIER, "bert", _BERT),
        "distilbert": Row(CLASSIFIER, "distilbert", "79.09 36.07 36.62 38.13  80.46 40.24 39.99 45.84"),
        "albert": Row(CLASSIFIER, "albert", "79.62 37.88 37.65 41.94  80.51 40.50 39.57 46.54"),
        "roberta": Row(CLASSIFIER, "roberta", _ROBERTA),
        TCM_BERT: Row(CLASSIFIER, TCM_BERT, "79.48 37.84 37.60 42.00  80.55 41.58 40.91 48.47"),
        ZY_BERT: Row(CLASSIFIER, ZY_BERT, "81.43 49.47 48.89 54.08  82.19 51.01 49.42 57.70"),
        "bert-ours": Row("classification", "bert"),
        "zy-bert-ours": Row("classification", ZY_BERT),
        "hybrid": Row("hybrid", None),
    },
    "tcm-sd-5": {
        **_for_each_encoder(
            "all",
            READER,
            bert="77.27 40.71 41.10 43.26  78.20 45.60 45.32 50.15",
            roberta="78.71 45.09 44.30 49.38  80.42 47.57 46.42 51.89",
            settings={"candidates": "all"},
        ),
        **_for_each_encoder(
            "five",
            READER,
            bert="95.59 77.12 76.32 81.04  95.83 82.33 81.35 86.34",
            roberta="95.75 79.16 78.74 82.79  95.86 84.42 84.92 86.74",
            settings={"candidates": "oracle", "names_only": True},
        ),
        **_for_each_encoder(
            "knowledge",
            READER,
            bert="95.24 81.21 81.33 84.61  96.06 85.15 84.48 87.92",
            roberta="95.33 81.53 81.76 84.49  96.26 85.88 85.59 89.09",
            settings={"candidates": "oracle"},
        ),
        **{
            f"retrieved-{encoder}": Row("mrc", encoder, settings={"candidates": "retrieved"})
            for encoder in ("bert", "roberta", ZY_BERT)
        },
    },
    "tcm-sd-6": {
        **_for_each_encoder(
            "complaint",
            CLASSIFIER,
            bert="70.56 23.15 26.34 26.34  71.58 24.08 25.38 24.08",
            roberta="71.36 28.55 28.85 33.13  72.91 30.78 34.54 34.54",
            fields=("complaint",),
        ),
        **_for_each_encoder(
            "history",
            CLASSIFIER,
            bert="79.40 33.50 33.46 37.90  79.62 35.57 35.13 42.18",
            roberta="79.80 41.40 40.12 45.38  81.83 45.19 43.03 53.78",
            fields=("history",),
        ),
        **_for_each_encoder("both", CLASSIFIER, bert=_BERT, roberta=_ROBERTA),
    },
}
