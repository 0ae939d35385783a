"""Rules that keep, merge or prune a syndrome's name, and how a stack of them decides on a label cell."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from tcmsd.knowledge.disease import disease_key
from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.cells import Cell, is_disease_code, marks_rank, read_cell
from tcmsd.labels.code_tables import CodeTable
from tcmsd.labels.similar import SUGGESTIONS, SimilarNames
from tcmsd.language import marked, tr

OUTCOMES = ("unchanged", "merged", "pruned", "unknown", "unlabelled")
MISMATCH = marked("The code {code} belongs to {other}, not to {name}; correct one of them.")


@dataclass(frozen=True)
class Rule:
    name: str
    result: str  # the name itself to keep it, another to merge it, or empty to prune it
    source: str  # the set, or the file and line
    reason: str = ""
    suggestions: tuple[str, ...] = ()
    disease: str = ""  # the rule holds for this disease alone
    final: bool = False  # no other rule of its own set is applied to the result
    whole_cell: bool = False  # `name` is a cell that holds more than one name, and matches only as written
    broad: bool = False  # it prunes a name that --keep-broad keeps


@dataclass(frozen=True)
class Decision:
    """What becomes of a label cell, and why."""

    outcome: str
    result: str = ""
    code: str = ""
    secondary: tuple[str, ...] = ()
    rule: str = ""
    reason: str = ""
    suggestions: tuple[str, ...] = ()
    depends_on_disease: bool = False
    broad: bool = False
    mismatched: bool = False  # the cell has a name with another name's code


class RuleSet:
    """One source's rules, found by the name as written or else by any spelling of it."""

    def __init__(self, rules: Iterable[Rule], codes: dict[str, str] | None = None, is_users: bool = False):
        self.codes = codes or {}  # name -> code; of names that share a code, the last one owns it
        self.is_users = is_users
        self._written: dict[str, dict[str, Rule]] = defaultdict(dict)
        for rule in rules:
            self._written[rule.name][disease_key(rule.disease)] = rule
        spellings = defaultdict(list)
        for name, by_disease in self._written.items():
            if not any(rule.whole_cell for rule in by_disease.values()):
                spellings[label_key(name)].append(name)
        # Where spellings have their own rules, as 风痰瘀血 and 风痰瘀血证 do, the usual one serves the rest.
        self._usual = {
            key: next((name for name in names if name == f"{key}证"), names[0])
            for key, names in spellings.items()
            if f"{key}证" in names or len({self._results(name) for name in names}) == 1
        }

    def _results(self, name: str) -> frozenset[tuple[str, str]]:
        return frozenset((disease, rule.result) for disease, rule in self._written[name].items())

    def __iter__(self) -> Iterator[Rule]:
        return (rule for by_disease in self._written.values() for rule in by_disease.values())

    def find(self, *spellings: str) -> dict[str, Rule]:
        """By disease, the rules for the first spelling written here, or else for a variant of the last."""
        for spelling in spellings:
            if spelling in self._written:
                return self._written[spelling]
        usual = self._usual.get(label_key(spellings[-1]))
        return {} if usual is None else self._written[usual]


class Rules:
    """A stack of rule sets, in which the later wins."""

    def __init__(
        self, sets: Sequence[RuleSet], codes: dict[str, str], diseases: Collection[str], table: CodeTable
    ):
        """Stack the sets. A code is looked up in them, then in `codes` (name -> code), then in `table`.

        `diseases` are what a cell may also name.
        """
        self._sets = list(sets)
        self._given = codes, diseases, table
        self.table = table
        self._diseases = {disease_key(disease) for disease in diseases}
        self._codes: dict[str, str] = {}
        self._coded_names: dict[str, str] = {}
        for given in (codes, *(rule_set.codes for rule_set in sets)):
            self._codes |= given
            self._coded_names |= {code: name for name, code in given.items()}
        # A name that others are merged into is known, even if it has no rule of its own.
        targets = {rule.result: rule.source for rule_set in sets for rule in rule_set if rule.result}
        self._targets = RuleSet(Rule(name, name, source) for name, source in targets.items())
        self._decided = cache(self._decide)

    def under(self, rule_set: RuleSet) -> "Rules":
        """These rules, with another set on top of them."""
        return Rules([*self._sets, rule_set], *self._given)

    def read(self, cell: str) -> Cell:
        """The names in a cell, with codes given as names."""
        found = read_cell(cell, self.knows, lambda name: disease_key(name) in self._diseases)
        return replace(found, names=tuple(self.name_of(name) or name for name in found.names))

    def name_of(self, code: str) -> str:
        """The name that a code of 2021 or of 1995 stands for, if it is known."""
        if code not in self._coded_names and (terms := self.table.coded(code)):
            return self._coded_names.get(terms[0].code, terms[0].name)
        return self._coded_names.get(code, "")

    def code_of(self, name: str) -> str:
        return self._codes.get(name) or next((term.code for term in self.table.named(name)), "")

    def decide(self, cell: str, disease: str = "") -> Decision:
        decision = self._decided(cell, "")
        return self._decided(cell, disease) if decision.depends_on_disease else decision

    def knows(self, name: str) -> bool:
        found = (rule_set.find(name) for rule_set in (*self._sets, self._targets))
        return any(not rule.whole_cell for rules in found for rule in rules.values())

    @cached_property
    def _below(self) -> "Rules":
        return Rules(self._sets[:-1], *self._given)

    def _decide(self, cell: str, disease: str) -> Decision:
        written, parsed = cell.strip(), self.read(cell)
        main, *others = parsed.names or [""]
        chain, depends = self._follow([written, main], disease or parsed.disease)
        if not main and not (chain and chain[-1].result):
            return Decision("unlabelled", reason=tr("The cell holds no label."), depends_on_disease=depends)

        if not chain:
            similar = self._similar(main)
            reason = tr("No rule knows this name.")
            if similar:
                reason += " " + tr("Similar names: {similar}.", similar="、".join(similar))
            decision = Decision("unknown", main, reason=reason, suggestions=similar)
        else:
            decision = self._explain(written, chain, parsed)
        if self._sets and self._sets[-1].is_users:
            # Where a user's rule only repeats the result of the sets below, their reason is the one to give.
            before = self._below.decide(cell, disease)
            if before.result == decision.result and before.outcome != "unknown":
                decision = before

        secondary: dict[str, None] = {}
        for name in others:
            steps, also_depends = self._follow([name], disease or parsed.disease)
            secondary[(steps[-1].result if steps else "") or name] = None
            depends |= also_depends
        secondary.pop(decision.result, None)
        if not (chain and chain[0].whole_cell):  # a rule for the whole cell has settled any mismatch
            decision = self._with_mismatch(decision, parsed, [decision.result, *secondary])
        code = self.code_of(decision.result)
        return replace(decision, code=code, secondary=tuple(secondary), depends_on_disease=depends)

    def _with_mismatch(self, decision: Decision, cell: Cell, results: list[str]) -> Decision:
        """The decision, flagged if the cell has another name's code: only a doctor can say which is meant."""
        own = {self.code_of(name) for name in results}
        own |= {term.code for name in cell.names for term in self.table.named(name)}
        if decision.mismatched or (not self.table.is_complete and "" in own and decision.result):
            return decision  # the name may be a synonym that only the standard knows
        for code in cell.codes:
            meant = {term.code for term in self.table.coded(code)}
            if meant and meant.isdisjoint(own) and not is_disease_code(code):
                name, other = cell.names[0], self.name_of(code)
                reason = tr(MISMATCH, code=code, other=other, name=name)
                decision = replace(decision, mismatched=True)
                if not decision.result:
                    return replace(decision, reason=f"{reason} {decision.reason}")
                return replace(decision, outcome="unknown", reason=reason, suggestions=(other,))
        return decision

    def _follow(self, spellings: list[str], disease: str) -> tuple[list[Rule], bool]:
        """The rules that take a name to its result, and whether another disease could have changed them."""
        chain: list[tuple[int, Rule]] = []
        depends = False
        while True:
            level, rule, has_variants = self._latest_rule(spellings, disease)
            depends |= has_variants
            if rule is None:
                break
            if (level, rule) in chain:
                # Sets that merge two names in opposite ways make a loop. The latest set's rule ends it.
                loop = chain[chain.index((level, rule)) :]
                del chain[chain.index(max(loop, key=lambda step: step[0])) + 1 :]
                break
            if chain:
                last_level, last = chain[-1]
                overruled = level < max(step[0] for step in chain) and not rule.result
                if rule.result == last.result or overruled or (last.final and level <= last_level):
                    break
            chain.append((level, rule))
            if not rule.result:
                break
            spellings = [rule.result]
        return [rule for _, rule in chain], depends

    def _latest_rule(self, spellings: list[str], disease: str) -> tuple[int, Rule | None, bool]:
        """The winning set's place in the stack, its rule, and whether any rule on the way names a disease."""
        has_variants = False
        for level, rule_set in reversed(list(enumerate([self._targets, *self._sets]))):
            by_disease = rule_set.find(*spellings)
            has_variants |= any(by_disease)
            if rule := by_disease.get(disease_key(disease)) or by_disease.get(""):
                return level, rule, has_variants
        return 0, None, has_variants

    def _explain(self, written: str, chain: list[Rule], cell: Cell) -> Decision:
        result = chain[-1].result
        steps = [rule for rule in chain if label_key(rule.result) != label_key(rule.name)] or chain[-1:]
        source = "; ".join(dict.fromkeys(rule.source for rule in steps))
        if result == written:
            return Decision("unchanged", result, rule=chain[-1].source, reason=tr("A known name."))
        reasons = []
        if len(cell.names) > 1 and marks_rank(written):
            reasons.append(
                tr("The cell names several syndromes, and its own marks say which is the main one.")
            )
        elif len(cell.names) > 1:
            reasons.append(tr("The cell names several syndromes, and the first is taken as the main one."))
        if cell.disease:
            reasons.append(tr("{disease} is taken for the disease.", disease=cell.disease))
        reasons += [rule.reason for rule in steps if rule.reason]
        if result:
            reason = " ".join(reasons) or tr("The same name, in its standard form.")
            return Decision("merged", result, rule=source, reason=reason)
        if suggestions := chain[-1].suggestions:
            reasons.append(tr("Choose a narrower name, such as {names}.", names="、".join(suggestions)))
        reason = " ".join(reasons)
        return Decision("pruned", rule=source, reason=reason, suggestions=suggestions, broad=chain[-1].broad)

    @cached_property
    def _known_names(self) -> SimilarNames:
        known = {(label_key(r.name), r.result) for s in self._sets if not s.is_users for r in s if r.result}
        known |= {(label_key(rule.name), rule.name) for rule in self._targets}
        return SimilarNames(sorted(known), self.table.elements)

    def _similar(self, name: str) -> tuple[str, ...]:
        """Known names like this one, as the rules would leave them."""
        outcomes = (self._follow([result], "")[0] for result in self._known_names.ranked(label_key(name)))
        kept = dict.fromkeys(chain[-1].result for chain in outcomes if chain and chain[-1].result)
        return tuple(kept)[:SUGGESTIONS]
