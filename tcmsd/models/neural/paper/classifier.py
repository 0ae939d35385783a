"""Section 5 of the TCM-SD paper: the label is predicted from the state of `[CLS]`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from torch import Tensor

from tcmsd.metrics import softmax
from tcmsd.models.neural.paper.finetuning import PAPER_SETTINGS, PaperModel, PaperNetwork
from tcmsd.models.neural.passages import NO_TARGET, Batch, Passage
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc


class ClassifierNetwork(PaperNetwork):
    def logits(self, batch: Batch) -> Tensor:
        return self.head(self.body(batch)[:, 0])


class PaperClassifier(PaperModel):
    method = "classification-paper"
    default_settings = PAPER_SETTINGS

    def new_network(self, encoder: Any) -> PaperNetwork:
        return ClassifierNetwork(encoder, len(self.labels))

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        self.start()
        train, dev = self.with_dev(records, dev)
        windows = [self.window(self.read(record), self.columns[record.syndrome]) for record in train]
        self.finetune(windows, (lambda: self._accuracy(dev)) if dev else None)

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        return softmax(np.array(self.logits([self.window(doc) for doc in docs])))

    def window(self, doc: Doc, target: int = NO_TARGET) -> Passage:
        tokens = self.record_tokens(doc, self.settings["max_length"])
        second_segment = tokens.index(self.tokenizer.sep_token_id) + 1
        return Passage([np.array(tokens, np.int32)], second_segment, target=target)

    def _accuracy(self, records: Sequence[Record]) -> float:
        answers = np.array(self.labels)[self.probabilities(records).argmax(axis=1)]
        return float(np.mean(answers == [record.syndrome for record in records]))
