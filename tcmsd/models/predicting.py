"""A batch of records through a model: scores, the leading names, their evidence, and the answers."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tcmsd.language import tr
from tcmsd.metrics import top_columns
from tcmsd.models import cautions
from tcmsd.models.answers import Ranked
from tcmsd.models.candidates import read_candidates, share_out
from tcmsd.models.evidence import Quotes
from tcmsd.models.pictures.profiles import given_disease
from tcmsd.models.prediction import Prediction
from tcmsd.text.doc import Doc

if TYPE_CHECKING:
    from tcmsd.models.base import SyndromeModel

IN_THE_DISEASE = 10.0  # how much likelier a given disease makes its own syndromes
AS_GOOD = 0.7  # a further candidate is asserted with this share of the first's probability
MOST_ASSERTED = 3


class Request(NamedTuple):
    """What the user asks of every record."""

    candidates: Sequence[str] = ()
    disease: str = ""
    narrows: bool = False  # the model has not learned what a disease means, so the knowledge is asked


def predict_batch(model: "SyndromeModel", docs: list[Doc], top_k: int) -> list[Prediction]:
    model.profiles.assess(docs)
    scores = model.checked(model.score_docs, docs)
    if model.request.narrows:
        scores = np.array([_narrowed(model, doc, row) for doc, row in zip(docs, scores, strict=True)])
    count = max(top_k, MOST_ASSERTED)
    rankings = []
    for doc, row, columns in zip(docs, scores, top_columns(scores, count).tolist(), strict=True):
        cell = doc.record.candidates
        if offered := model.request.candidates or (cell and read_candidates(cell, model.knowledge)):
            shares = _shares(model, doc, row, offered)
            columns = top_columns(shares[None], count)[0].tolist()
            leading, probabilities = [offered[column] for column in columns], shares[columns].tolist()
            others = [
                name
                for name, one in zip(leading, probabilities, strict=True)
                if one >= AS_GOOD * shares.max()
            ]
        else:
            leading, probabilities = [model.labels[column] for column in columns], row[columns].tolist()
            others = model.secondary_labels(doc)
        asserted = list(dict.fromkeys([leading[0], *others]))[:MOST_ASSERTED]
        rankings.append(Ranked(leading, probabilities, len(offered or row), asserted, bool(offered)))
    evidence = _evidence(model, docs, [ranked.names[:top_k] for ranked in rankings])
    trained = bool(model.label_counts) and model.method != "knowledge"
    return [
        model.answerer.prediction(
            doc, ranked, quotes, [tr(cautions.UNFAMILIAR)] if trained and model.trust(doc) < 0.5 else []
        ).showing(doc.record.texts(model.fields))
        for doc, ranked, quotes in zip(docs, rankings, evidence, strict=True)
    ]


def _narrowed(model: "SyndromeModel", doc: Doc, scores: np.ndarray) -> np.ndarray:
    diseases = model.knowledge.find_diseases(given_disease(doc))
    names = {
        name for disease in diseases for one in disease.presentations for name in (one.name, *one.aliases)
    }
    factors = np.ones(len(scores))
    factors[list({model.column_of(name) for name in names} - {-1})] = IN_THE_DISEASE
    return scores * factors / max(scores @ factors, 1e-300)


def _shares(model: "SyndromeModel", doc: Doc, scores: np.ndarray, offered: Sequence[str]) -> np.ndarray:
    by_knowledge = model.names.choose(doc, offered)
    by_model = np.append(scores, np.nan)[[model.column_of(name) for name in offered]]
    trust = model.trust(doc) ** 2  # candidates are equally likely, where training has learned what is common
    return trust * share_out(by_knowledge, by_model) + (1 - trust) * by_knowledge


def _evidence(model: "SyndromeModel", docs: list[Doc], names: list[list[str]]) -> list[Quotes]:
    """The model explains its own labels, and the knowledge any other name."""
    alike: dict[tuple[int, bool], list[int]] = defaultdict(list)
    labels = []
    for row, shown in enumerate(names):
        columns = list(map(model.column_of, shown))
        own = min(columns) >= 0
        labels.append([model.labels[column] for column in columns] if own else shown)
        alike[len(shown), own].append(row)
    evidence: dict[int, Quotes] = {}
    for (_, own), rows in alike.items():
        explain = model.explain_docs if own else model.knowledge_evidence
        evidence.update(
            zip(rows, explain([docs[row] for row in rows], [labels[row] for row in rows]), strict=True)
        )
    return [evidence[row] for row in range(len(docs))]
