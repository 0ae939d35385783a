"""A study of how syndromes are distributed (证候分布): from labelled records to its results."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any

import numpy as np
from scipy import stats

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.given import Records, as_records
from tcmsd.records.names import NORMALIZED_LABEL, role_of
from tcmsd.records.unread import noticing_unread
from tcmsd.studies.comparisons import Comparison, compare
from tcmsd.studies.elements import elements_of, together
from tcmsd.studies.readings import Matrix, read_records
from tcmsd.studies.rules import find_rules
from tcmsd.studies.sample import Sample, cells_of, column_for
from tcmsd.studies.structure import cluster, factor
from tcmsd.studies.variables import FEWEST, Variable, column_variable, general_variables

Conditions = Mapping[str, str | Sequence[str]]

_MOST_IN_STRUCTURE = 30


def study(
    records: Records,
    *,
    by: str | Sequence[str] = (),
    where: Conditions | None = None,
    min_share: float = 0.1,
    every_visit: bool = False,
    seed: int = 0,
) -> "Study":
    """The results of a study of the records' syndromes. `save` writes its document, workbook and figures.

    `by` names columns to compare by, besides sex and age. `where` gives columns and the values to keep.
    """
    return Study(records, [by] if isinstance(by, str) else by, where or {}, min_share, every_visit, seed)


class Study:
    MOST_SYNDROMES = 20  # that are compared

    def __init__(
        self,
        records: Records,
        by: Sequence[str],
        where: Conditions,
        min_share: float,
        every_visit: bool,
        seed: int,
        spread: bool = False,
    ) -> None:
        if not 0.01 <= min_share <= 1:
            raise TcmsdError("--min-share is a fraction from 0.01 to 1; for a tenth, give 0.1.")
        self.knowledge = knowledge = load_knowledge()
        self.min_share, self.every_visit, self.seed = min_share, every_visit, seed
        wanted = {name: [values] if isinstance(values, str) else values for name, values in where.items()}
        self.sample = Sample.of(noticing_unread(as_records(records)), wanted, every_visit)
        self.visits = visits = self.sample.visits
        self.duration_column = column_for(visits[0].record, "duration")
        own = self._own_variables(by)  # before the slow part, since a column may be refused
        self.readings = read_records(knowledge, [visit.record for visit in visits], spread)
        general = [one for one in general_variables(self.readings) if one.key not in own]
        # A fact that few texts happen to state, such as the sex in a gynaecological note, is no sample of it.
        self.unknown = [one.name for one in general if one.known.mean() < 0.5 and one.key != "age_band"]
        self.variables = [one for one in general if one.known.mean() >= 0.5] + list(own.values())
        asked = {_general_role(name): name for name in by}
        for one in general:
            if one.key in asked and one.name in self.unknown:
                raise TcmsdError("Most records lack {name}; give --by another column.", name=asked[one.key])
        self.compared = [
            x for x in self.variables if "duration" in asked or _general_role(x.key) != "duration"
        ]

        self.syndromes = _members([visit.labels[:1] for visit in visits])
        self.secondary = [name for visit in visits for name in visit.labels[1:]]
        commonest = list(self.syndromes.items())[: self.MOST_SYNDROMES]
        self.leading = {name: has for name, has in commonest if has.sum() >= FEWEST}
        self.of_label = {name: elements_of(name, knowledge) for name in {*self.syndromes, *self.secondary}}
        self.parts = [together([self.of_label[name] for name in visit.labels]) for visit in visits]
        self.locations = _members([one.location for one in self.parts])
        self.natures = _members([one.nature for one in self.parts])
        self.elements = _members([one.location + one.nature for one in self.parts])
        self.comparisons = self._comparisons()

        texts = [tuple(visit.record.texts().values()) for visit in visits]
        self.has_text = np.array(list(map(bool, texts)))
        self.copies = int(self.has_text.sum()) - len(set(filter(None, texts)))
        self.matrix = Matrix.of(list(compress(self.readings, texts)), knowledge.lexicon)
        groups = {name: self.matrix.cells[has[self.has_text]] for name, has in self.leading.items()}
        self.cells_by_syndrome = {name: cells for name, cells in groups.items() if len(cells) >= FEWEST}
        self._find_patterns()

    def _own_variables(self, by: Sequence[str]) -> dict[str, Variable]:
        own, column = {}, self.duration_column
        if column and any(cells_of(self.visits, column)):
            own["duration"] = column_variable(self.visits, column, is_duration=True)
        for name in by:
            if role_of(name) in ("syndrome", "main_syndrome", NORMALIZED_LABEL):
                raise TcmsdError("The syndromes are what is compared; give --by another column.")
            if _general_role(name) not in ("sex", "age", "duration"):
                own[name] = column_variable(self.visits, name)
        return own

    def _comparisons(self) -> list[Comparison]:
        elements = {name: {"有": has, "无": ~has} for name, has in (self.locations | self.natures).items()}
        found = []
        for by in self.compared:
            # The rare syndromes stay in, together, or each group's shares would be too high.
            named = {name: has for name, has in self.leading.items() if np.sum(has & by.known) >= FEWEST}
            others = ~np.any(list(named.values()), axis=0)
            found += compare(by, {"syndrome": named | {"其他证型": others}} if named else {}, self.seed)
            found += compare(by, elements, self.seed)
        for one, q in zip(found, stats.false_discovery_control([one.p for one in found]), strict=True):
            one.q = float(q)
        return found

    def _find_patterns(self) -> None:
        matrix, counts = self.matrix, self.matrix.cells.sum(axis=0)
        least = round(self.min_share * len(matrix.cells), 6)
        self.common = [place for place, count in enumerate(counts) if count >= least]
        varies = (counts >= FEWEST) & (counts < len(matrix.cells))
        usable = [place for place in self.common if varies[place] and not matrix.findings[place].normal]
        kinds = {"syndrome": self.leading, "element": self.elements}
        labels = {(kind, name): has[self.has_text] for kind in kinds for name, has in kinds[kind].items()}
        narrower_first = sorted(usable, key=lambda place: -len(matrix.findings[place].implies))
        distinct = sorted(matrix.distinct(narrower_first, len(usable)))
        self.merged = [matrix.findings[place].name for place in usable if place not in distinct]
        self.rules = find_rules(matrix, distinct, labels, max(least, FEWEST))
        chosen = distinct[:_MOST_IN_STRUCTURE]
        cells, names = matrix.cells[:, chosen], [matrix.findings[place].name for place in chosen]
        self.clusters, self.factors = cluster(cells, names), factor(cells, names, self.seed)

    def to_dict(self) -> dict[str, Any]:
        keys = ("test", "statistic", "p", "q")
        return {
            "records": self.sample.records,
            "patients": self.sample.patients,
            "analysed": len(self.visits),
            "left_out": self.sample.left_out,
            "syndromes": _shares(self.syndromes),
            "elements": _shares(self.elements),
            "findings": _shares({self.matrix.findings[i].name: self.matrix.cells[:, i] for i in self.common}),
            "tests": [
                {"variable": one.variable, "by": one.by.key} | {key: getattr(one, key) for key in keys}
                for one in self.comparisons
            ],
            "rules": self.rules,
            "clusters": self.clusters.groups,
            "adequacy": self.factors.adequacy,
            "factors": [
                [{"name": name, "loading": x} for name, x in zip(self.factors.names, one, strict=True)]
                for one in self.factors.loadings.T.tolist()
            ],
            "declined": {"clusters": self.clusters.declined, "factors": self.factors.declined},
        }

    def save(self, out: PathLike, font: PathLike | None = None) -> None:
        """Write study.docx, study.xlsx and figures/ into the folder `out`. `font` is a font's file."""
        from tcmsd.studies.outputs import save

        save(self, out, font)


def _general_role(name: str) -> str | None:
    return role_of(name) or role_of(name, "study")


def _members(names: Sequence[Any]) -> dict[str, np.ndarray]:
    """A mask of the records that have each name, the commonest name first."""
    counts = Counter(name for own in names for name in own)
    return {x: np.array([x in own for own in names]) for x in sorted(counts, key=lambda x: (-counts[x], x))}


def _shares(members: Mapping[str, np.ndarray]) -> list[dict[str, Any]]:
    return [{"name": x, "count": int(has.sum()), "share": float(has.mean())} for x, has in members.items()]
