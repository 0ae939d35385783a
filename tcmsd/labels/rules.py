"""Rules that keep, merge or prune a syndrome's name, and how a stack of them decides on a label cell."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property

from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.cells import Cell, is_code, read_cell

OUTCOMES = ("unchanged", "merged", "pruned", "unknown", "unlabelled")
_SUGGESTIONS = 3
_CANDIDATES = 40
_LONGEST_NAME = 20


@dataclass(frozen=True)
class Rule:
    name: str
    result: str  # the name itself to keep it, another to merge it, or empty to prune it
    source: str  # the set, or the file and line
    reason: str = ""
    suggestions: tuple[str, ...] = ()
    disease: str = ""  # the rule holds for this disease alone
    final: bool = False  # the result stands, whatever its own set says of that name
    whole_cell: bool = False  # `name` is a cell that holds more than one name, and matches only as written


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


def disease_key(disease: str) -> str:
    return label_key(disease).removesuffix("病")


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

    def __init__(self, sets: Sequence[RuleSet], codes: dict[str, str], diseases: Collection[str]):
        """`codes` (name -> code) serve where no set has its own. `diseases` are what a cell may also name."""
        self._sets = list(sets)
        self._given = codes, diseases
        self._diseases = {disease_key(disease) for disease in diseases}
        self._codes: dict[str, str] = {}
        self._coded_names: dict[str, str] = {}
        for table in (codes, *(rule_set.codes for rule_set in sets)):
            self._codes |= table
            self._coded_names |= {code: name for name, code in table.items()}
        # A name that others are merged into is known, even if it has no rule of its own.
        targets = {rule.result: rule.source for rule_set in sets for rule in rule_set if rule.result}
        self._targets = RuleSet(Rule(name, name, source) for name, source in targets.items())
        self._decided: dict[str | tuple[str, str], Decision] = {}

    def under(self, rule_set: RuleSet) -> "Rules":
        return Rules([*self._sets, rule_set], *self._given)

    def read(self, cell: str) -> Cell:
        """The names in a cell, with codes given as names."""
        found = read_cell(cell, self.knows, lambda name: disease_key(name) in self._diseases)
        return replace(found, names=tuple(self._coded_names.get(name, name) for name in found.names))

    def decide(self, cell: str, disease: str = "") -> Decision:
        decision = self._decided.get(cell)
        if decision is None:
            decision = self._decided[cell] = self._decide(cell, "")
        if decision.depends_on_disease and disease:
            if (cell, disease) not in self._decided:
                self._decided[cell, disease] = self._decide(cell, disease)
            return self._decided[cell, disease]
        return decision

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
            return Decision("unlabelled", reason="The cell holds no label.", depends_on_disease=depends)

        if not chain:
            similar = self._similar(main)
            hint = f" Similar names: {'、'.join(similar)}." if similar else ""
            decision = Decision(
                "unknown", main, reason=f"No rule knows this name.{hint}", suggestions=similar
            )
        else:
            decision = self._explain(written, chain, has_others=bool(others))
        if self._sets and self._sets[-1].is_users:
            # A row of labels.csv that nobody corrected says nothing new, so the first reason stands.
            before = self._below.decide(cell, disease)
            if before.result == decision.result and before.outcome != "unknown":
                decision = before

        secondary: dict[str, None] = {}
        for name in others:
            steps, also_depends = self._follow([name], disease or parsed.disease)
            secondary[(steps[-1].result if steps else "") or name] = None
            depends |= also_depends
        secondary.pop(decision.result, None)
        code = self._codes.get(decision.result, "")
        return replace(decision, code=code, secondary=tuple(secondary), depends_on_disease=depends)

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

    def _explain(self, written: str, chain: list[Rule], has_others: bool) -> Decision:
        result = chain[-1].result
        steps = [rule for rule in chain if label_key(rule.result) != label_key(rule.name)] or chain[-1:]
        source = "; ".join(dict.fromkeys(rule.source for rule in steps))
        if result == written:
            return Decision("unchanged", result, rule=chain[-1].source, reason="A known name.")
        reasons = [rule.reason for rule in steps if rule.reason]
        if has_others:
            reasons.insert(0, "The cell names several syndromes, and the first is taken as the main one.")
        if result:
            reason = " ".join(reasons) or "The same name, in its standard form."
            return Decision("merged", result, rule=source, reason=reason)
        if suggestions := chain[-1].suggestions:
            reasons.append(f"Choose a narrower name, such as {'、'.join(suggestions)}.")
        return Decision("pruned", rule=source, reason=" ".join(reasons), suggestions=suggestions)

    @cached_property
    def _names_with_character(self) -> dict[str, list[tuple[str, str]]]:
        """For each character, the spellings that hold it, each with the name that it stands for."""
        index = defaultdict(list)
        known = {(label_key(r.name), r.result) for s in self._sets if not s.is_users for r in s if r.result}
        for key, result in sorted(known | {(label_key(rule.name), rule.name) for rule in self._targets}):
            for character in set(key):
                index[character].append((key, result))
        return index

    def _similar(self, name: str) -> tuple[str, ...]:
        """Known names that look like this one. They are only ever suggested: 肾阳虚证 looks like 肾阴虚证."""
        key = label_key(name)
        if len(key) > _LONGEST_NAME or is_code(name):
            return ()
        shared = Counter(
            known for one in sorted(set(key)) for known in self._names_with_character.get(one, ())
        )
        likeness: dict[str, float] = {}
        for (spelling, result), count in shared.most_common(_CANDIDATES):
            in_order = SequenceMatcher(None, key, spelling).ratio()
            in_any_order = 2 * count / (len(key) + len(spelling))
            if in_any_order >= 0.5:
                likeness[result] = max(likeness.get(result, 0), in_order + in_any_order)
        ranked = sorted(likeness, key=lambda result: (-likeness[result], result))
        outcomes = (self._follow([result], "")[0] for result in ranked)
        kept = dict.fromkeys(chain[-1].result for chain in outcomes if chain and chain[-1].result)
        return tuple(kept)[:_SUGGESTIONS]
