"""The default method: a linear classifier fused with the knowledge base, which it never forgets."""

import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import sparse

from tcmsd.datasets.groups import group_records
from tcmsd.errors import check_choice
from tcmsd.knowledge.syndrome import COMMONNESS
from tcmsd.labels.secondary import secondary_labels
from tcmsd.language import tr
from tcmsd.metrics import softmax
from tcmsd.models import fusion, ngrams
from tcmsd.models.casebook import saved_casebook
from tcmsd.models.doc_model import DocModel
from tcmsd.models.evidence import Labels, Quotes, character_rows, quote
from tcmsd.models.linear import Classifier, Inputs
from tcmsd.models.pictures.names import Lookup
from tcmsd.models.pictures.table import kinship
from tcmsd.models.upgrading import hybrid_arrays
from tcmsd.notices import progress, tracked
from tcmsd.parallel import batches
from tcmsd.records.record import Record
from tcmsd.store import WEIGHTS
from tcmsd.text.doc import Doc, joined

FINDINGS_SCALE = 0.5  # the length of the findings' vector, beside the n-grams' 1
ELEMENTS_SCALE = 0.2
FOLDS = 5
ENOUGH_HELD_OUT = 3000  # further folds would not change the few weights of the fusion
# Trust in the training falls from 1 to 0 between these shares of a usual held-out record's familiarity.
FAMILIAR, STRANGE = 0.8, 0.6
SEVERAL = 0.1  # from this share of records with secondary labels, the model asserts more than one
SECONDARY_MARGIN = 0.45  # a record's own secondary label is trained towards two thirds


class _Reading(NamedTuple):
    """The intermediate results of scoring a record, kept for explaining it."""

    grams: ngrams.Row
    margins: np.ndarray
    trust: float
    model: object  # the one that it was read for


class Hybrid(DocModel):
    method = "hybrid"
    default_settings: ClassVar[dict[str, Any]] = {"labels": "all"}
    spreads = True

    classifier: Classifier
    blend: fusion.Blend
    names_several = False  # it has learned from records with more than one label
    usual_familiarity = 0.0  # at 0, it trusts its training with every record

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        """Fit the classifier and the fusion. It calibrates on folds of `records`, and leaves dev unseen."""
        check_choice("--labels", self.settings["labels"], ("all", "seen"))
        others = list(map(secondary_labels, records))
        self.labels += sorted({name for names in others for name in names} - set(self.labels))
        seen = len(self.labels)
        if self.settings["labels"] == "all":
            self.labels += self._unseen_syndromes()
        self.names_several = sum(map(bool, others)) >= SEVERAL * len(records)
        targets = np.array([self.columns[record.syndrome] for record in records])
        secondary = [[self.columns[name] for name in names] for names in others]
        groups = np.array(group_records(records))
        folds = self._folds(groups, targets)
        inputs, fits, lifts = self._read_all(records, folds.max(axis=0, initial=False), seen)

        def trained_on(rows: np.ndarray) -> tuple[Classifier, fusion.LabelFacts]:
            more = [secondary[row] for row in rows]
            classifier = Classifier.fit(inputs[rows], targets[rows], more, groups[rows], self.seed)
            return classifier, self._facts([*targets[rows], *(label for labels in more for label in labels)])

        held_out, familiarity = [], []
        with progress(tr("Training"), len(folds) + 1) as advance:
            for fold in folds:
                classifier, facts = trained_on(np.flatnonzero(~fold))
                held, among_held = inputs[np.flatnonzero(fold)], fold[folds.any(axis=0)]
                signals = fusion.Signals(classifier.margins(held), fits[among_held], lifts[among_held])
                held_out.append(fusion.HeldOut(facts, signals, targets[fold]))
                familiarity += classifier.familiarity(held).tolist()
                advance(1)
            self.classifier, facts = trained_on(np.arange(len(records)))
        self.blend = fusion.Blend.of(facts, fusion.fit_weights(held_out))
        self.usual_familiarity = float(np.float32(np.quantile(familiarity or [0], 0.25)))

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        self.profiles.assess(docs)
        readings = list(map(self._reading, docs))
        fits, lifts = self._knowledge_signals(docs, int(np.count_nonzero(self.blend.lift_scale)))
        margins = np.array([reading.margins for reading in readings])
        scores = softmax(self.blend.logits(fusion.Signals(margins, fits, lifts)))
        trust = np.array([reading.trust for reading in readings])[:, None]
        if (strange := trust[:, 0] < 1).any():
            alone = self.picture_names.of_labels(
                [doc for doc, one in zip(docs, strange, strict=True) if one], self._lookup
            )
            scores[strange] = trust[strange] * scores[strange] + (1 - trust[strange]) * alone
        return scores

    def trust_in_training(self, doc: Doc) -> float:
        return self._reading(doc).trust

    def secondary_labels(self, doc: Doc) -> list[str]:
        _, margins, trust, _ = self._reading(doc)
        likely = np.flatnonzero((trust * margins >= SECONDARY_MARGIN) & self.names_several)
        return [
            self.labels[self.classifier.arrays["trained"][one]]
            for one in sorted(likely, key=lambda one: -margins[one])
        ]

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        """Each finding's and each character's part in the labels' logits."""
        columns = np.array([[self.columns[name] for name in names] for names in labels], int)
        features = list(map(self.profiles.features, docs))
        trust = np.array([self.trust_in_training(doc) for doc in docs], np.float32)[:, None]
        leans = trust * (self.blend.fit_scale + self.blend.lift_scale)[columns] + 1 - trust
        parts = self.profiles.parts(docs, self.picture_names.pictures_of(docs, labels))
        parts *= np.repeat(leans, [len(one.rows) for one in features], axis=0)
        weights, first_finding = self.classifier.arrays["weights"], len(self.classifier.tfidf.idf)
        of_findings, shares = [], []
        for doc, findings, chosen in zip(docs, features, columns, strict=True):
            grams, margins, trusted, _ = self._reading(doc)
            mix = trusted * self.blend.slopes(margins, chosen)
            of_findings.append(
                _scaled(findings.values)[:, None] * (weights[first_finding + findings.rows] @ mix)
            )
            shares.append(grams.shares(weights.take(grams.columns, axis=0) @ mix))
        mentions = [one.mentions for one in features]
        return quote(docs, mentions, parts + np.vstack(of_findings), character_rows(shares, docs))

    def save_weights(self, folder: Path) -> None:
        tfidf = self.classifier.tfidf
        own = {"vocabulary": tfidf.vocabulary, "idf": tfidf.idf}
        own["usual_familiarity"] = np.array([self.usual_familiarity], np.float32)
        own["names_several"] = np.array([self.names_several])
        save_file(self.classifier.arrays | vars(self.blend) | own, folder / WEIGHTS)
        self.profiles.casebook.save(folder)

    def load_weights(self, folder: Path) -> None:
        self.casebook = saved_casebook(folder)
        arrays = hybrid_arrays(load_file(folder / WEIGHTS), self.saved_terms, self.terms)
        self.usual_familiarity = arrays.pop("usual_familiarity").item()
        self.names_several = bool(arrays.pop("names_several").item())
        self.blend = fusion.Blend(*map(arrays.pop, ("mix", "fit_scale", "lift_scale", "prior")))
        tfidf = ngrams.Tfidf(arrays.pop("vocabulary"), arrays.pop("idf"), sublinear=True)
        self.classifier = Classifier(tfidf, arrays)

    def _unseen_syndromes(self) -> list[str]:
        """The known syndromes that no training label names, under any of its spellings."""
        entries = filter(None, map(self.knowledge.find, self.labels))
        named = {entry.same_as or entry.name for entry in entries} | set(self.labels)
        return [
            name for name, one in self.knowledge.syndromes.items() if name not in named and not one.same_as
        ]

    def _reading(self, doc: Doc) -> _Reading:
        if _Reading not in doc.derived or doc.derived[_Reading].model is not self:
            arrays, tfidf = self.classifier.arrays, self.classifier.tfidf
            grams = tfidf.row(joined(doc.uncorrected_texts()))
            columns, values = self._knowledge_features(doc)
            columns = np.concatenate([grams.columns, len(tfidf.idf) + columns])
            margins = np.concatenate([grams.values, values]) @ arrays["weights"].take(columns, axis=0)
            relative = grams.familiarity / self.usual_familiarity if self.usual_familiarity else 1
            trust = min(max((relative - STRANGE) / (FAMILIAR - STRANGE), 0), 1)
            doc.derived[_Reading] = _Reading(grams, margins + arrays["bias"] + 1, trust, self)
        return doc.derived[_Reading]

    def _knowledge_features(self, doc: Doc) -> tuple[np.ndarray, np.ndarray]:
        """The columns and values of the findings and of the elements."""
        findings = self.profiles.features(doc)
        elements = self.profiles.assessment(doc).elements
        shown = np.flatnonzero(elements > 0.05).astype(np.int32)
        columns = np.concatenate([findings.rows, len(self.profiles.weights) + shown])
        return columns, np.concatenate([_scaled(findings.values), ELEMENTS_SCALE * elements[shown]])

    def _knowledge_signals(self, docs: Sequence[Doc], seen: int) -> tuple[np.ndarray, np.ndarray]:
        """The fits of all labels, and the lifts of the first `seen`, which are those that have records."""
        return self.picture_names.fits(docs, self._lookup), self.picture_names.log_lifts(
            docs, tuple(self.labels[:seen])
        )

    @cached_property
    def _lookup(self) -> Lookup:
        return self.picture_names.lookup(self.labels)

    def _read_all(
        self, records: Sequence[Record], held: np.ndarray, seen: int
    ) -> tuple[Inputs, np.ndarray, np.ndarray]:
        """The inputs of all records, and the fits and lifts of those that will be held out."""
        counts, columns, values = [], [], []
        fits, lifts = [np.zeros((0, len(self.labels)))], [np.zeros((0, seen))]
        for rows in tracked("Reading findings", batches(range(len(records))), len(records), size=len):
            docs = self.read_all(records[row] for row in rows)
            self.profiles.assess(docs)
            counts.append(ngrams.count([joined(doc.uncorrected_texts()) for doc in docs]))
            for own_columns, own_values in map(self._knowledge_features, docs):
                columns.append(own_columns)
                values.append(own_values)
            if wanted := [doc for doc, row in zip(docs, rows, strict=True) if held[row]]:
                for kept, signal in zip((fits, lifts), self._knowledge_signals(wanted, seen), strict=True):
                    kept.append(signal)
        starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
        width = len(self.profiles.weights) + len(self.profiles.table.elements)
        known = sparse.csr_array(
            (np.concatenate(values), np.concatenate(columns), starts), (len(records), width)
        )
        return Inputs(sparse.vstack(counts, format="csr"), known), np.vstack(fits), np.vstack(lifts)

    def _folds(self, groups: np.ndarray, targets: np.ndarray) -> np.ndarray:
        """Masks of held-out groups. They are not stratified, so that rare labels go missing as they would."""
        count = max(FOLDS, len(groups) // ENOUGH_HELD_OUT)
        places = np.random.default_rng(self.seed).permutation(groups.max() + 1)[groups] % count
        needed = min(FOLDS, math.ceil(ENOUGH_HELD_OUT * count / len(groups)))
        folds = [places == fold for fold in range(needed)]
        usable = [fold for fold in folds if fold.any() and len(set(targets[~fold])) > 1]
        return np.array(usable, bool).reshape(-1, len(groups))

    def _facts(self, targets: Sequence[int]) -> fusion.LabelFacts:
        entries = [self.syndromes[label] for label in self.labels]
        return fusion.LabelFacts(
            counts=np.bincount(targets, minlength=len(self.labels)),
            known=np.array([entry is not None for entry in entries]),
            commonness=np.array([COMMONNESS.index(entry.commonness) if entry else 0 for entry in entries]),
            kinship=self._kinship,
        )

    @cached_property
    def _kinship(self) -> np.ndarray:
        names = map(self.knowledge.parse_name, self.labels)
        return kinship(self.profiles.table.element_rows(name.location + name.nature for name in names))


def _scaled(findings: np.ndarray) -> np.ndarray:
    return findings * np.float32(FINDINGS_SCALE / max(float(findings @ findings) ** 0.5, 1))
