"""What our networks do alike: shorten a record, train on the shared loop, score and explain."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from scipy.special import log_softmax

from tcmsd.metrics import softmax
from tcmsd.models.evidence import Labels, Quotes, character_rows, quote
from tcmsd.models.neural.base import NetworkModel
from tcmsd.models.neural.condensing import NOWHERE, condense
from tcmsd.models.neural.network import Network, Verdict
from tcmsd.models.neural.passages import NO_TARGET, Passage
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc, joined

TEMPERATURES = np.geomspace(0.25, 8, 31)


class NeuralModel(NetworkModel):
    network: Network
    # The last batch's verdicts by the digest of their tokens, so that explaining needs no second pass.
    _recent: dict[bytes, Verdict]

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        return softmax(self.logits(self.passages(docs)))

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        """Each label's evidence, from each token's part in its logit, which is linear in the states."""
        passages = self.passages(docs)
        shares = []
        for doc, names, passage, verdict in zip(
            docs, labels, passages, self._verdicts(passages), strict=True
        ):
            credit = verdict.credit[:, [self.columns[name] for name in names]]
            shares.append(np.zeros((len(joined(doc.texts)), len(names))))
            in_text = passage.places != NOWHERE
            np.add.at(shares[-1], passage.places[in_text], credit[in_text])
        return quote(docs, [doc.mentions for doc in docs], shares=character_rows(shares, docs))

    def passages(self, docs: Iterable[Doc]) -> list[Passage]:
        return [self.passage(doc, self.settings["max_length"]) for doc in docs]

    def passage(self, doc: Doc, length: int) -> Passage:
        return condense(doc, self.fields, self.knowledge.lexicon, self.tokenizer, length)

    def logits(self, passages: Sequence[Passage]) -> np.ndarray:
        return np.array([verdict.logits for verdict in self._verdicts(passages)])

    def _verdicts(self, passages: Sequence[Passage]) -> list[Verdict]:
        digests, known = [passage.digest() for passage in passages], self._recent
        if not all(digest in known for digest in digests):
            self._recent = known = dict(zip(digests, self.network.verdicts(passages), strict=True))
        return [known[digest] for digest in digests]

    def examples(self, records: Sequence[Record]) -> list[Passage]:
        return self.with_targets(self.passages(map(self.read, records)), records)

    def with_targets(self, passages: Sequence[Passage], records: Sequence[Record]) -> list[Passage]:
        """The passages in which the record's label can be answered, each with that label as its target."""
        for passage, record in zip(passages, records, strict=True):
            column = self.columns.get(record.syndrome, NO_TARGET)
            if not passage.spans or any(span.column == column for span in passage.spans):
                passage.target = column
        return [passage for passage in passages if passage.target != NO_TARGET]

    def place(self, network: Network) -> None:
        super().place(network)
        self._recent = {}
        if self.settings.get("balance"):
            # Logit adjustment: each label's log prior is added in training only, which favours rare labels.
            counts = torch.tensor([self.label_counts.get(label, 1) for label in self.labels])
            network.log_priors.copy_((counts / counts.sum()).log())

    def train_network(self, train: Sequence[Passage], dev: Sequence[Passage]) -> None:
        """Run the shared loop, keep the epoch that is best on dev, and set the temperature there."""
        evaluate = (lambda: self._dev_likelihoods(dev).max()) if dev else None
        self.run_epochs(train, evaluate, rates={"head.": self.network.head.learning_rate})
        if dev:
            self.network.temperature.fill_(TEMPERATURES[self._dev_likelihoods(dev).argmax()])

    def _dev_likelihoods(self, dev: Sequence[Passage]) -> np.ndarray:
        """The mean log-likelihood at each temperature. On a small dev part it is steadier than accuracy."""
        logits, targets = self.network.logits(dev), np.array([passage.target for passage in dev])
        weights = 1 / np.bincount(targets)[targets] if self.settings.get("balance") else None
        rows = [log_softmax(logits / value, axis=1)[np.arange(len(dev)), targets] for value in TEMPERATURES]
        return np.average(rows, axis=1, weights=weights)
