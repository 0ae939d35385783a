"""Set the few dozen weights in knowledge/weights/fusion.json, so that right answers are likeliest.

python benchmarks/tuning.py DATA            on the dev files and the hospital sample, and write them
python benchmarks/tuning.py DATA --halves   on each half in turn, and score the other; it writes nothing

No weight belongs to a word or a label. DATA is as for cases.py.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from cases import folded, is_right, is_the_disease, read_cases, tcm_sd_labels
from scipy.optimize import minimize
from scipy.special import expit

from tcmsd.files import write_json
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.examples import weights_path
from tcmsd.metrics import softmax
from tcmsd.models.casebook import FUSION, Casebook, installed_casebook, record_bags
from tcmsd.models.pictures.names import Names
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.records.record import TEXT_FIELDS
from tcmsd.text.doc import Derived, Doc

# What a case of each set counts. One hospital's records are many and alike, and examinations are few.
SHARES = {
    "admissions": 1.0,
    "hospital": 0.3,
    "exam": 2.0,
    "pictures": 2.0,
    "teaching": 0.7,
    "physicians": 0.7,
}
SHORT_LIST, EVERY = 200, 12  # of a case's other pictures, one in so many stands for the rest
# These may not count backwards. Routine denials say little, but a consultation's no must count.
LEAST = {"denied": 1.5, "use": 0.0, "child": 0.0, "complaint": 0.0, "grade": 0.1, "disease": 0.0}
MOST = {"general in a given disease": -1.0}  # whoever names a disease expects its own syndromes
CALIBRATING = ("confidence", "confidence on a ward", "listed")  # these are set after the others
PULL = 1.0  # towards 0, for each weight
WRONG_KEY = 2e-3  # the chance that a key can't be reached, which keeps such a case from deciding anything


@dataclass
class Case:
    facts: dict
    source: str
    doc: Doc
    half: int
    right: np.ndarray  # for each picture, whether it has the right name
    allowed: np.ndarray  # and whether it is among the choices


class Tuner:
    def __init__(self, knowledge: Knowledge, casebook: Casebook, data: Path) -> None:
        self.knowledge, self.casebook, self.cases = knowledge, casebook, []
        self.left_out: Sequence[str] = ()  # weights that stay as they are
        names = self.profiles().table.name_of
        labels = tcm_sd_labels(data)
        among = np.isin(names, [knowledge.find(name).name for name in labels])
        rights: dict[str, np.ndarray] = {}
        for source in SHARES:
            for number, facts in enumerate(read_cases(data, source, "dev")):
                if (key := repr(facts["gold"])) not in rights:
                    rights[key] = np.array([is_right(name, facts["gold"]) for name in names])
                case = Case(
                    facts, source, knowledge.read(facts["record"]), number % 2, rights[key], among | True
                )
                self.cases.append(case)
                if source == "admissions":
                    self.cases.append(
                        replace(
                            case, facts=facts | {"options": labels}, source="among the 148", allowed=among
                        )
                    )
                if source == "pictures":
                    record = replace(facts["record"], disease=facts["lcd_name"])
                    doc = knowledge.read(record, (*TEXT_FIELDS, "disease"))
                    self.cases.append(replace(case, source="with the disease", doc=doc))
        self.bags = {id(one.doc): record_bags(one.doc, knowledge.lexicon.findings) for one in self.cases}

    def profiles(self) -> Profiles:
        """With today's weights. What earlier ones made of the cases is forgotten."""
        for case in self.cases:
            case.doc.derived = Derived()
        return Profiles(self.knowledge, self.casebook)

    def logits(self, cases: Sequence[Case], which: int) -> Callable[[], np.ndarray]:
        docs = [case.doc for case in cases]
        vectors = self.casebook.vectors([self.bags[id(doc)] for doc in docs])
        return lambda: Profiles(self.knowledge, self.casebook).logits(docs, vectors)[which]

    def tune(self, cases: Sequence[Case]) -> None:
        self.diseases([one for one in cases if one.facts.get("lcd_name") and one.source in SHARES])
        self.syndromes([one for one in cases if one.source != "physicians"])
        self.elements([one for one in cases if one.source in ("pictures", "teaching", "physicians", "exam")])
        self.candidates([one for one in cases if "options" in one.facts])

    def diseases(self, cases: Sequence[Case]) -> None:
        names = self.profiles().diseases.names
        right = np.array([[is_the_disease(name, one.facts["lcd_name"]) for name in names] for one in cases])
        weights, logits = self.casebook.fusion["disease"], self.logits(cases, 2)
        weights["confidence"] = weights["confidence on a ward"] = 1.0
        self.fit("disease", cases, logits, right)
        plain, on_ward = logits(), np.array([one.source != "pictures" for one in cases])

        def chances(values: np.ndarray) -> np.ndarray:
            return values[2] * softmax(plain * np.where(on_ward, values[1], values[0])[:, None])

        weights.update(zip(CALIBRATING, calibrated(chances, right, 3), strict=True))

    def syndromes(self, cases: Sequence[Case]) -> None:
        weights, logits = self.casebook.fusion["syndrome"], self.logits(cases, 1)
        right, allowed = (np.array([getattr(one, name) for one in cases]) for name in ("right", "allowed"))
        weights["confidence"] = 1.0
        self.fit("syndrome", cases, lambda: logits() - 99 * ~allowed, right & allowed)
        open_ = np.array([one.source in SHARES and one.source != "hospital" for one in cases])
        names = Names(self.profiles())
        right_names = np.zeros((len(cases), len(names.table.names)), bool)
        right_names[:, names.table.name_columns] = right
        plain = logits()[open_]
        [weights["confidence"]] = calibrated(
            lambda scale: names.synonyms.pool(names.of_pictures(softmax(scale * plain))),
            right_names[open_],
            1,
        )

    def elements(self, cases: Sequence[Case]) -> None:
        profiles, weights = self.profiles(), self.casebook.fusion["element"]
        assessed = profiles.assess([one.doc for one in cases])
        vectors, posteriors = (
            np.array([one.vector for one in assessed]),
            np.array([one.posterior for one in assessed]),
        )
        wanted = []
        for facts in (case.facts for case in cases):
            named = [
                self.knowledge.parse_name(part)
                for name in facts["gold"]
                for part in self.knowledge.parts_of_name(name)
            ]
            given = facts.get("location", []) + facts.get("nature", [])
            gold = folded(given or [element for name in named for element in name.location + name.nature])
            wanted.append([folded([element]) <= gold for element in profiles.table.elements])

        def loss(values: np.ndarray) -> float:
            weights.update(zip(weights, values.tolist(), strict=True))
            chances = expit(profiles.element_logits(vectors, posteriors))
            return -np.log(np.where(wanted, chances, 1 - chances) + 1e-9).sum()

        best = minimize(loss, list(weights.values()), method="Nelder-Mead", tol=0.01)
        weights.update(zip(weights, best.x.round(3).tolist(), strict=True))

    def candidates(self, cases: Sequence[Case]) -> None:
        names, weights = Names(self.profiles()), self.casebook.fusion["candidate"]
        width = max(len(one.facts["options"]) for one in cases)
        merits, right = np.zeros((len(cases), width, len(weights))), np.zeros((len(cases), width), bool)
        missing = np.ones_like(right)
        for row, case in enumerate(cases):
            own, count = names.merits(case.doc, options := case.facts["options"]), len(options)
            merits[row, :count], missing[row, :count] = (
                np.column_stack([own[name] for name in weights]),
                False,
            )
            right[row, :count] = [is_right(option, case.facts["gold"]) for option in options]
        self.fit("candidate", cases, lambda: merits @ list(weights.values()) - 99 * missing, right)

    def fit(
        self, group: str, cases: Sequence[Case], logits: Callable[[], np.ndarray], right: np.ndarray
    ) -> None:
        """A conditional logit. The scorer is nearly linear in its weights, so one step gives each slope."""
        weights = self.casebook.fusion[group]
        names = [name for name in weights if name not in (*CALIBRATING, *self.left_out)]
        shares = np.array([SHARES.get(case.source, 1.0) for case in cases])
        start, now = np.array([weights[name] for name in names], float), logits()
        order = np.argsort(-(now + 99 * right))
        listed = np.hstack([order[:, :SHORT_LIST], order[:, SHORT_LIST::EVERY]])
        stands_for = np.log(EVERY) * (np.arange(listed.shape[1]) >= SHORT_LIST)
        now, right, slopes = np.take_along_axis(now, listed, 1), np.take_along_axis(right, listed, 1), []
        for name, value in zip(names, start.tolist(), strict=True):
            weights[name] = value + 0.05
            slopes.append((np.take_along_axis(logits(), listed, 1) - now) / 0.05)
            weights[name] = value
        design = np.stack(slopes, axis=-1)
        scale = design.std(axis=1).mean(axis=0) + 0.05

        def loss(step: np.ndarray) -> tuple[float, np.ndarray]:
            chances, sized = softmax(now + stands_for + design @ (step / scale)), start * scale + step
            reached = (chances * right).sum(axis=1, keepdims=True)
            errors = shares[:, None] * chances * (reached - right) / (reached + WRONG_KEY)
            total = PULL * sized @ sized - shares @ np.log(reached[:, 0] + WRONG_KEY)
            return total, np.tensordot(errors, design, 2) / scale + 2 * PULL * sized

        limits = np.array([(LEAST.get(name, -99), MOST.get(name, 99)) for name in names])
        bounds = (limits - start[:, None]) * scale[:, None]
        best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6)
        weights.update(zip(names, (start + best.x / scale).round(3).tolist(), strict=True))

    def hits(self, cases: Sequence[Case]) -> list[tuple[str, float]]:
        """Each measure's name with its result, for each case."""
        names, found = Names(self.profiles()), []
        spelled = list(names.table.names)
        for case, chances in zip(cases, names.probabilities([one.doc for one in cases]), strict=True):
            ranked = [spelled[column] for column in np.argsort(-names.synonyms.pool(chances[None])[0])[:5]]
            if options := case.facts.get("options"):
                chosen = [options[place] for place in np.argsort(-names.choose(case.doc, options))[:5]]
                found.append((f"{case.source} choice", is_right(chosen[0], case.facts["gold"])))
                ranked = chosen if case.source == "among the 148" else ranked
            right = [is_right(name, case.facts["gold"]) for name in ranked]
            found += [(f"{case.source} top-1", right[0]), (f"{case.source} top-5", any(right))]
            if case.source in ("admissions", "pictures"):
                first = names.profiles.diseases.names[names.profiles.assessment(case.doc).diseases.argmax()]
                found.append((f"{case.source} disease", is_the_disease(first, case.facts["lcd_name"])))
        return found

    def by_halves(self) -> dict[str, float]:
        found = []
        for half in (0, 1):
            self.tune([case for case in self.cases if case.half != half])
            found += self.hits([case for case in self.cases if case.half == half])
        return means(found)


def calibrated(chances_of: Callable[[np.ndarray], np.ndarray], right: np.ndarray, count: int) -> list[float]:
    """The values at which first answers are right as often as they say."""

    def surprise(values: np.ndarray) -> float:
        chances = chances_of(values)
        hit, first = right[np.arange(len(right)), chances.argmax(axis=1)], chances.max(axis=1)
        return -np.log(np.where(hit, first, 1 - first).clip(0) + WRONG_KEY).sum()

    return minimize(surprise, [0.8] * count, method="Nelder-Mead", tol=0.005).x.round(2).tolist()


def means(found: Sequence[tuple[str, float]]) -> dict[str, float]:
    names = dict.fromkeys(name for name, _ in found)
    return {name: round(float(np.mean([hit for one, hit in found if one == name])), 3) for name in names}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--halves", action="store_true")
    arguments = parser.parse_args()
    os.environ.setdefault("TCMSD_DATA", str(arguments.data))
    tuner = Tuner(load_knowledge(), installed_casebook(), arguments.data)
    if arguments.halves:
        print(tuner.by_halves())
    else:
        for _ in range(2):
            tuner.tune(tuner.cases)
        write_json(weights_path("cases").with_name(FUSION), tuner.casebook.fusion)
        print(means(tuner.hits(tuner.cases)))
