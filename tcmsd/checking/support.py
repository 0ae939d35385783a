"""Whether a record's own text supports its syndrome."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from tcmsd.answers.prediction import Prediction
from tcmsd.checking.results import Note, Problem
from tcmsd.language import marked, tr
from tcmsd.models.base import SyndromeModel
from tcmsd.models.evidence import Evidence
from tcmsd.models.label_index import LabelIndex
from tcmsd.records.record import Record
from tcmsd.text.doc import Doc
from tcmsd.text.lexicon import Lexicon

# Set on half of the hospital sample; docs/results/labels.md has the other half.
FEWEST_FINDINGS = 4
SHARPNESS = 2  # an exponent on likeness, so that only close syndromes support a name
PRIOR_POWER = 0.75  # a common name collects support whatever the text says, so most of that is divided out
LEAST_BY_KNOWLEDGE = 0.53
LEAST_BY_TRAINING = 0.04
_CONSIDERED, _SUGGESTED = 15, 3
_QUOTED = 5


def check_support(
    model: SyndromeModel, docs: Sequence[Doc], names: Sequence[str], standard: Callable[[str], str]
) -> list[Problem | None]:
    """For each record, a problem if its text does not support the name. `standard` words the suggestions."""
    failed = np.flatnonzero(margins(model, docs, names) < 1).tolist()
    problems: list[Problem | None] = [None] * len(docs)
    if failed:
        doubted = [docs[row] for row in failed]
        evidence = model.picture_names.explain(doubted, [[names[row]] for row in failed])
        for row, (quotes,), prediction in zip(
            failed, evidence, model.predict_docs(doubted, _CONSIDERED), strict=True
        ):
            problems[row] = _problem(names[row], quotes, prediction, standard)
    return problems


def margins(model: SyndromeModel, docs: Sequence[Doc], names: Sequence[str]) -> np.ndarray:
    """Each name's support divided by the pass mark, so under 1 fails. Infinite with too few findings."""
    found = np.full(len(docs), np.inf)
    if not any(doc.findings for doc in docs):  # a sheet of codes alone needs no model
        return found
    prior = model.profiles.posterior(model.read(Record()))
    index, learned = LabelIndex(model.labels, model.knowledge), {}
    for row, (doc, name) in enumerate(zip(docs, names, strict=True)):
        if not name or len(model.profiles.features(doc).telling) < FEWEST_FINDINGS:
            continue
        column = index.column_of(name) if model.has_learned_labels else -1
        if column >= 0 and model.label_counts.get(model.labels[column]):
            learned[row] = column
        elif model.knowledge.find(name) or model.knowledge.parse_name(name).nature:
            likeness = model.picture_names.closeness(name) ** SHARPNESS
            after, before = model.profiles.posterior(doc) @ likeness, prior @ likeness
            found[row] = after / before**PRIOR_POWER / LEAST_BY_KNOWLEDGE
    if learned:
        rows, columns = list(learned), list(learned.values())
        likeness = _likeness_of_labels(model, [names[row] for row in rows])
        likeness[np.arange(len(rows)), columns] = 1
        support = (model.doc_probabilities([docs[row] for row in rows]) * likeness).sum(axis=1)
        found[rows] = support / LEAST_BY_TRAINING
    return found


def _likeness_of_labels(model: SyndromeModel, names: Sequence[str]) -> np.ndarray:
    """A matrix of names by labels: how much of a label's probability supports the name."""
    (pictures,) = model.picture_names.pictures_of([model.read(Record())], [model.labels])
    return np.array([model.picture_names.closeness(name)[pictures] * (pictures >= 0) for name in names])


def _problem(
    name: str, quotes: list[Evidence], prediction: Prediction, standard: Callable[[str], str]
) -> Problem:
    """The problem, quoting the findings against the name and those that favour only the likeliest one."""
    shared = {item.finding for item in quotes if item.supports}
    opposing = sorted((item for item in quotes if not item.supports), key=lambda item: -abs(item.weight))
    other = [
        item for item in prediction.predictions[0].evidence if item.supports and item.finding not in shared
    ]
    words = dict.fromkeys(item.finding or item.text for item in (*opposing, *other) if item.state != "denied")
    against = "、".join(list(words)[:_QUOTED])
    offers = dict.fromkeys(standard(ranked.syndrome) for ranked in prediction.predictions)
    likelier = "、".join([offer for offer in offers if offer not in ("", name)][:_SUGGESTED])
    if against:
        message = marked(
            "The text does not support {name}: {against} speak against it, and it suggests {likelier}."
        )
    else:
        message = marked("The text does not support {name}; it suggests {likelier}.")
    message = tr(message, name=name, against=against, likelier=likelier)
    return Problem("unsupported", message, "syndrome", likelier)


def check_tongue_and_pulse(doc: Doc, lexicon: Lexicon) -> Iterator[Note]:
    kinds = {lexicon.findings[name].kind for name in doc.findings}
    if "tongue" not in kinds and "pulse" not in kinds:
        yield Note(tr("No tongue or pulse is on record."))
    elif "tongue" not in kinds:
        yield Note(tr("No tongue is on record."))
    elif "pulse" not in kinds:
        yield Note(tr("No pulse is on record."))
