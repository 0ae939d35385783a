"""辨证依据: a paragraph made only of the record's own findings and the knowledge, with no treatment."""

from collections.abc import Iterable, Sequence

import numpy as np

from tcmsd.knowledge.disease import Disease
from tcmsd.models.pictures.profiles import Profiles
from tcmsd.text.doc import Doc

MOST_NAMED = 5  # findings in one statement
MOST_DOUBTS = 3
# How an element is said in a sentence, where its name alone would read oddly.
_SAID = {"风": "风邪", "寒": "有寒", "热": "有热", "湿": "湿邪", "燥": "燥邪", "暑": "暑邪", "痰": "痰浊"}
_SAID |= {"饮": "饮停", "毒": "毒邪", "脓": "成脓", "闭": "窍闭", "不固": "气不固摄"}


class Reasoner:
    def __init__(self, profiles: Profiles):
        self.profiles, self.table, self.findings = (
            profiles,
            profiles.table,
            profiles.knowledge.lexicon.findings,
        )
        table = profiles.table
        # How much commoner each finding is among the pictures that have an element than among all.
        among = table.listed.T @ table.has_element / table.has_element.sum(axis=0)
        self._points_to = among / (table.listed.mean(axis=0)[:, None] + 0.002)
        self._element_column = {name: column for column, name in enumerate(table.elements)}

    def write(
        self, doc: Doc, names: Sequence[str], rows: Sequence[int], disease: Disease | None, sure: bool
    ) -> str:
        """`names` are the first answer and the runner-up, if any, and `rows` their pictures."""
        had = [one.name for one in self.profiles.features(doc).telling]
        if not had or rows[0] < 0:
            return ""
        columns = self.table.columns(had)
        listed = self.table.listed[np.array(rows)[:, None], columns].tolist()
        supporting = [name for name, chance in zip(had, listed[0], strict=True) if chance >= 0.2]
        picture = self.table.pictures[rows[0]]
        sentences = [
            self._disease(doc, disease),
            self._elements(supporting, picture.nature, picture.location),
            f"病机为{picture.mechanism.rstrip('。')}" if picture.mechanism and supporting else "",
            self._doubts(doc, had, self.profiles.weights[columns, rows[0]].tolist(), rows[0]),
            self._contrast(doc, had, listed, names[1], rows[1]) if len(rows) > 1 and rows[1] >= 0 else "",
            f"综上，辨为{names[0]}" if sure else f"依据尚不充分，暂考虑{names[0]}",
        ]
        return "。".join(filter(None, sentences)) + "。"

    def _disease(self, doc: Doc, disease: Disease | None) -> str:
        key = [name for name in disease.key if _is(doc, name, "present")] if disease else []
        return f"患者以{_list(key)}为主要表现，可归于“{disease.tcm}”范畴" if disease and key else ""

    def _elements(self, supporting: list[str], nature: Sequence[str], location: Sequence[str]) -> str:
        """Each finding goes with the element that it points to most; the tongue and pulse with a nature."""
        elements = [*nature, *location]
        if not supporting or not elements:
            return f"{_list(supporting)}与本证相符" if supporting else ""
        columns = [self._element_column[name] for name in elements]
        pointing = self._points_to[np.array(self.table.columns(supporting))[:, None], columns].tolist()
        groups: dict[str, list[str]] = {name: [] for name in elements}
        for name, lifts in zip(supporting, pointing, strict=True):
            if nature and self.findings[name].kind in ("tongue", "pulse"):
                lifts = lifts[: len(nature)]
            if max(lifts) > 1:
                groups[elements[lifts.index(max(lifts))]].append(name)
        statements = [f"{_list(groups[name])}提示病位在{name}" for name in location if groups[name]]
        statements += [
            f"{_list(groups[name])}为{_SAID.get(name, name)}之象" for name in nature if groups[name]
        ]
        return "；".join(statements)

    def _doubts(self, doc: Doc, had: list[str], weights: list[float], row: int) -> str:
        picture = self.table.pictures[row]
        against = [
            name for name, weight in zip(had, weights, strict=True) if weight < 0 or name in picture.against
        ]
        lacking = [f"无{name}" for name in picture.main if _is(doc, name, "denied")]
        doubts = [*against, *lacking][:MOST_DOUBTS]
        return f"但{_list(doubts)}，与本证不尽相符" if doubts else ""

    def _contrast(self, doc: Doc, had: list[str], listed: list[list[float]], rival: str, row: int) -> str:
        ours = [name for name, own, other in zip(had, *listed, strict=True) if own >= 0.2 > other]
        missing = [name for name in self.table.pictures[row].main if not _is(doc, name, "present")]
        points = [f"本例有{_list(ours[:MOST_DOUBTS])}"] if ours else []
        points += [f"未见该证常有的{_list(missing[:MOST_DOUBTS])}"] if missing else []
        return f"与{rival}鉴别：{'，'.join(points) or '两证表现相近，现有资料难以区分'}"


def _is(doc: Doc, finding: str, state: str) -> bool:
    return (
        (mention := doc.findings.get(finding)) is not None and mention.state == state and not mention.routine
    )


def _list(names: Iterable[str]) -> str:
    return "、".join(list(names)[:MOST_NAMED])
