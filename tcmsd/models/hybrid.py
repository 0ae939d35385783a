"""The default method: a linear classifier on n-grams and findings, fused with the knowledge base."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.datasets.groups import group_records
from tcmsd.errors import TcmsdError
from tcmsd.metrics import softmax
from tcmsd.models import fusion, ngrams
from tcmsd.models.base import DocModel, Labels
from tcmsd.models.evidence import Quotes, character_rows, quote
from tcmsd.models.learners import Arrays, one_column_a_label
from tcmsd.models.profiles import Features
from tcmsd.notices import progress, rare_labels_allowed
from tcmsd.parallel import batches
from tcmsd.records.record import Record
from tcmsd.store import WEIGHTS
from tcmsd.text.doc import Doc, joined

MOST_NGRAMS = 180_000
FINDINGS_SCALE = 0.5  # the length of the findings' vector, beside the n-grams' 1
FOLDS = 5
ENOUGH_HELD_OUT = 3000  # further folds would not change the few weights of the fusion


@dataclass(frozen=True)
class Inputs:
    """Records as numbers, before anything is learned from them."""

    counts: sparse.csr_array  # of n-grams
    findings: sparse.csr_array
    fits: np.ndarray  # how well each syndrome of the knowledge base accounts for the findings

    def __getitem__(self, rows: np.ndarray) -> "Inputs":
        return Inputs(self.counts[rows], self.findings[rows], self.fits[rows])


@dataclass(frozen=True)
class Classifier:
    """One label against the rest, with the modified Huber loss."""

    tfidf: ngrams.Tfidf
    arrays: Arrays  # weights and bias, and `trained`: the columns of the labels that had records

    @classmethod
    def fit(cls, inputs: Inputs, targets: np.ndarray, seed: int) -> "Classifier":
        from sklearn.linear_model import SGDClassifier

        tfidf = ngrams.Tfidf.fit(inputs.counts, sublinear=True, most=MOST_NGRAMS)
        trained, sizes = np.unique(targets, return_counts=True)
        sgd = SGDClassifier(
            loss="modified_huber",
            alpha=1 / (2 * len(targets)),  # the penalty of an SVM with C = 1
            max_iter=int(np.clip(200_000 / len(targets), 6, 15)),
            tol=None,
            n_jobs=-1 if len(targets) > 1000 else None,
            random_state=seed,
        )
        weights = (sizes.mean() / sizes[np.searchsorted(trained, targets)]) ** 0.25
        with rare_labels_allowed():
            sgd.fit(cls._features(tfidf, inputs), targets, sample_weight=weights)
        return cls(tfidf, one_column_a_label(sgd.coef_, sgd.intercept_) | {"trained": trained})

    @staticmethod
    def _features(tfidf: ngrams.Tfidf, inputs: Inputs) -> sparse.csr_array:
        return sparse.hstack([tfidf.transform(inputs.counts), inputs.findings], format="csr")

    def margins(self, inputs: Inputs, labels: int) -> np.ndarray:
        """About 2 for a record's own label, and about 0 for the others, untrained ones included."""
        margins = np.zeros((len(inputs.fits), labels), dtype=np.float32)
        features = self._features(self.tfidf, inputs)
        margins[:, self.arrays["trained"]] = features @ self.arrays["weights"] + self.arrays["bias"] + 1
        return margins


class Hybrid(DocModel):
    method = "hybrid"
    spreads = True
    default_settings: ClassVar[dict[str, Any]] = {"labels": "all"}

    classifier: Classifier
    blend: fusion.Blend

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        """It calibrates on folds of `records`, so that dev stays an honest check."""
        if self.settings["labels"] not in ("all", "seen"):
            raise TcmsdError(f"--labels is {self.settings['labels']!r}; choose all or seen.")
        if self.settings["labels"] == "all":
            self.labels += self._unseen_syndromes()
        column = {label: index for index, label in enumerate(self.labels)}
        targets = np.array([column[record.syndrome] for record in records])
        inputs = self._read_all(records)

        held_out = []
        folds = self._folds(records, targets)
        with progress("Training", len(folds) + 1) as advance:
            for fold in folds:
                classifier = Classifier.fit(inputs[~fold], targets[~fold], self.seed)
                held = np.flatnonzero(fold)
                margins = classifier.margins(inputs[held], len(self.labels))
                facts = self._facts(targets[~fold])
                held_out.append(fusion.HeldOut(facts, margins, self._fits(inputs[held]), targets[held]))
                advance(1)
            self.classifier = Classifier.fit(inputs, targets, self.seed)
        self.blend = fusion.Blend.of(self._facts(targets), fusion.fit_weights(held_out))

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        inputs = self._inputs(docs)
        return softmax(
            self.blend.logits(self.classifier.margins(inputs, len(self.labels)), self._fits(inputs))
        )

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        parts, shares = zip(*map(self._parts, docs, labels), strict=True)
        mentions = [self.profiles.features(doc).mentions for doc in docs]
        return quote(docs, mentions, np.vstack(parts), character_rows(shares, docs))

    def _parts(self, doc: Doc, labels: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each finding's and each character's part in the labels' logits."""
        arrays, tfidf = self.classifier.arrays, self.classifier.tfidf
        grams, findings = tfidf.row(joined(doc.uncorrected_texts())), self.profiles.features(doc)
        values = _scaled(findings)
        gram_weights = arrays["weights"].take(grams.columns, axis=0)
        finding_weights = arrays["weights"][len(tfidf.idf) + findings.rows]
        margins = grams.values @ gram_weights + values @ finding_weights + arrays["bias"] + 1

        columns = [self.columns[label] for label in labels]
        mix = self.blend.slopes(margins, arrays["trained"], columns)
        from_knowledge = self.profiles.parts(findings, [self.syndromes[label] for label in labels])
        parts = values[:, None] * (finding_weights @ mix) + from_knowledge * self.blend.lean[columns]
        return parts, grams.shares(gram_weights @ mix)

    def save_weights(self, folder: Path) -> None:
        tfidf = self.classifier.tfidf
        arrays = (
            self.classifier.arrays | vars(self.blend) | {"vocabulary": tfidf.vocabulary, "idf": tfidf.idf}
        )
        save_file(arrays, folder / WEIGHTS)

    def load_weights(self, folder: Path) -> None:
        arrays = load_file(folder / WEIGHTS)
        self.blend = fusion.Blend(arrays.pop("mix"), arrays.pop("lean"), arrays.pop("prior"))
        tfidf = ngrams.Tfidf(arrays.pop("vocabulary"), arrays.pop("idf"), sublinear=True)
        self.classifier = Classifier(tfidf, arrays)

    def _unseen_syndromes(self) -> list[str]:
        """The known syndromes that no training label names, under any of its spellings."""
        entries = filter(None, map(self.knowledge.find, self.labels))
        named = {entry.same_as or entry.name for entry in entries} | set(self.labels)
        return [
            name for name, entry in self.knowledge.general.items() if name not in named and not entry.same_as
        ]

    def _inputs(self, docs: Sequence[Doc]) -> Inputs:
        texts = [joined(doc.uncorrected_texts()) for doc in docs]
        features = [self.profiles.features(doc) for doc in docs]
        rows, values = [one.rows for one in features], [_scaled(one) for one in features]
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        shape = len(docs), len(self.profiles.weights)
        findings = sparse.csr_array((np.concatenate(values), np.concatenate(rows), starts), shape=shape)
        fits = np.array([self.profiles.fit(one) for one in features], dtype=np.float32)
        return Inputs(ngrams.count(texts), findings, fits)

    def _read_all(self, records: Sequence[Record]) -> Inputs:
        parts = []
        with progress("Reading findings", len(records)) as advance:
            for batch in batches(records):
                parts.append(self._inputs(self.read_all(batch)))
                advance(len(batch))
        return Inputs(
            sparse.vstack([part.counts for part in parts], format="csr"),
            sparse.vstack([part.findings for part in parts], format="csr"),
            np.vstack([part.fits for part in parts]),
        )

    def _folds(self, records: Sequence[Record], targets: np.ndarray) -> list[np.ndarray]:
        """Masks of held-out groups. They are not stratified, so that rare labels go missing as they would."""
        groups = np.array(group_records(records))
        count = max(FOLDS, len(records) // ENOUGH_HELD_OUT)
        places = np.random.default_rng(self.seed).permutation(groups.max() + 1)[groups] % count
        needed = min(FOLDS, math.ceil(ENOUGH_HELD_OUT * count / len(records)))
        folds = [places == fold for fold in range(needed)]
        return [fold for fold in folds if fold.any() and len(set(targets[~fold])) > 1]

    def _rows(self) -> tuple[np.ndarray, np.ndarray]:
        """Each label's row in the profiles, and whether it has one."""
        entries = [self.syndromes[label] for label in self.labels]
        rows = np.array([self.profiles.row[entry.name] if entry else -1 for entry in entries])
        return rows, rows >= 0

    def _fits(self, inputs: Inputs) -> np.ndarray:
        """Fits relative to the best. The knowledge has no view of a label that it lacks."""
        rows, known = self._rows()
        return (inputs.fits[:, rows] - inputs.fits.max(axis=1, keepdims=True)) * known

    def _facts(self, targets: np.ndarray) -> fusion.LabelFacts:
        rows, known = self._rows()
        return fusion.LabelFacts(
            counts=np.bincount(targets, minlength=len(self.labels)),
            known=known,
            commonness=self.profiles.commonness[rows] * known,
            kinship=self.profiles.kinship[np.ix_(rows, rows)] * np.outer(known, known),
        )


def _scaled(findings: Features) -> np.ndarray:
    return findings.values * np.float32(FINDINGS_SCALE / max(float(np.linalg.norm(findings.values)), 1))
