"""From any model's scores to predictions: the leading names, their evidence, and the answers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tcmsd.answers import cautions
from tcmsd.answers.answering import RIVALS, Answerer, Ranked
from tcmsd.answers.prediction import Prediction
from tcmsd.language import tr
from tcmsd.metrics import top_columns
from tcmsd.models.candidates import read_candidates, share_out
from tcmsd.models.evidence import Labels, Quotes
from tcmsd.models.label_index import LabelIndex
from tcmsd.models.pictures.diseases import given_disease
from tcmsd.models.pictures.names import Names
from tcmsd.text.doc import Doc

IN_THE_DISEASE = 10.0  # how much likelier a given disease makes its own syndromes
AS_GOOD, LEAST_SHARE = (
    0.4,
    0.2,
)  # a further candidate is asserted with this much of the first's share, and of all
MOST_ASSERTED = 3
LEAST_TRUST = 0.5  # below this, the knowledge has more say in an answer than the training

Explain = Callable[[Sequence[Doc], Labels], list[Quotes]]


class Request(NamedTuple):
    """What the user asks of every record."""

    candidates: Sequence[str] = ()
    disease: str = ""
    narrows: bool = False  # the model has not learned what a disease means, so the knowledge is asked


class Scored(NamedTuple):
    """A model's scores for one record."""

    doc: Doc
    scores: np.ndarray  # of each label
    trust: float  # in its training
    secondary: list[str]


class Predictor:
    """Turns any model's scores into predictions. It knows the model's labels, and none of its weights."""

    def __init__(self, labels: Sequence[str], names: Names, is_trained: bool):
        self.labels, self.names, self.knowledge = labels, names, names.knowledge
        self._index = LabelIndex(labels, self.knowledge)
        self._answerer, self._is_trained = Answerer(names), is_trained

    def predict(
        self, batch: Sequence[Scored], explain: Explain, request: Request, top_k: int
    ) -> list[Prediction]:
        docs = [scored.doc for scored in batch]
        scores = [self._narrowed(one.doc, one.scores) if request.narrows else one.scores for one in batch]
        rankings = []
        count = max(top_k, RIVALS)
        for scored, row, best in zip(batch, scores, top_columns(np.array(scores), count), strict=True):
            cell = scored.doc.record.candidates
            if offered := request.candidates or (cell and read_candidates(cell, self.knowledge)):
                rankings.append(_among_candidates(offered, self._shares(scored, row, offered), count))
            else:
                leading = [self.labels[column] for column in best.tolist()]
                asserted = _asserted(leading[0], scored.secondary)
                rankings.append(Ranked(leading, row[best].tolist(), len(row), asserted, False))
        evidence = self._evidence(docs, [ranked.names[:top_k] for ranked in rankings], explain)
        return [
            self._answerer.prediction(scored.doc, ranked, quotes, self._remarks(scored))
            for scored, ranked, quotes in zip(batch, rankings, evidence, strict=True)
        ]

    def _narrowed(self, doc: Doc, scores: np.ndarray) -> np.ndarray:
        diseases = self.knowledge.find_diseases(given_disease(doc))
        names = {
            name for disease in diseases for one in disease.presentations for name in (one.name, *one.aliases)
        }
        factors = np.ones(len(scores))
        factors[list(set(map(self._index.column_of, names)) - {-1})] = IN_THE_DISEASE
        return scores * factors / max(scores @ factors, 1e-300)

    def _shares(self, scored: Scored, scores: np.ndarray, offered: Sequence[str]) -> np.ndarray:
        by_knowledge = self.names.choose(scored.doc, offered)
        by_model = np.append(scores, np.nan)[list(map(self._index.column_of, offered))]
        trust = scored.trust**2  # candidates are equally likely, where training has learned what is common
        return trust * share_out(by_knowledge, by_model) + (1 - trust) * by_knowledge

    def _evidence(self, docs: list[Doc], names: list[list[str]], explain: Explain) -> list[Quotes]:
        """Each record's evidence: from the model for its own labels, and else from the knowledge base."""
        alike: dict[tuple[int, bool], list[int]] = defaultdict(list)
        labels = []
        for row, shown in enumerate(names):
            columns = list(map(self._index.column_of, shown))
            own = min(columns) >= 0
            labels.append([self.labels[column] for column in columns] if own else shown)
            alike[len(shown), own].append(row)
        evidence: dict[int, Quotes] = {}
        for (_, own), rows in alike.items():
            explainer = explain if own else self.names.explain
            quotes = explainer([docs[row] for row in rows], [labels[row] for row in rows])
            evidence.update(zip(rows, quotes, strict=True))
        return [evidence[row] for row in range(len(docs))]

    def _remarks(self, scored: Scored) -> list[str]:
        return [tr(cautions.UNFAMILIAR)] if self._is_trained and scored.trust < LEAST_TRUST else []


def _among_candidates(offered: Sequence[str], shares: np.ndarray, count: int) -> Ranked:
    best = top_columns(shares[None], count)[0].tolist()
    leading = [offered[column] for column in best]
    as_good = [
        offered[column] for column in best if shares[column] >= max(AS_GOOD * shares.max(), LEAST_SHARE)
    ]
    return Ranked(leading, shares[best].tolist(), len(offered), _asserted(leading[0], as_good), True)


def _asserted(first: str, others: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([first, *others]))[:MOST_ASSERTED]
