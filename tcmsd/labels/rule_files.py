"""A user's rules, as a table (a corrected labels.csv is one) or as YAML, with each mistake's line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

from tcmsd.errors import TcmsdError
from tcmsd.files import read_text
from tcmsd.knowledge.disease import disease_key
from tcmsd.knowledge.entries import Entry, parse
from tcmsd.knowledge.syndrome import label_key
from tcmsd.labels.rules import Rule, Rules, RuleSet
from tcmsd.language import tr
from tcmsd.records.headers import stored_value
from tcmsd.records.names import columns_by_role
from tcmsd.records.reader import read_rows
from tcmsd.tables.cells import field_text
from tcmsd.text.folding import fold

BY_HAND = "corrected by hand"  # the `rule` of a label that a person corrected in its own row

_KEEP = ("keep", "保留")
_PRUNE = ("", "prune", "delete", "删除", "剔除")


def read_rule_file(path: Path, below: Rules, reopened: Sequence[str] = ()) -> RuleSet:
    """The rules in a file, which override those in `below`.

    With --keep-broad, `reopened` names the sets whose pruning an earlier labels.csv must not bring back.
    """
    if path.suffix.lower() in (".yaml", ".yml"):
        written, reported_pruned = yaml_rules(parse(read_text(path), path.name)), set[str]()
        if not written:
            raise TcmsdError("{path} holds no rule; write one like `风热证: {{result: keep}}`.", path=path)
    else:
        written, reported_pruned = _table_rules(path, below, reopened)
    rules = [_with_clean_result(rule, below) for rule in written]
    # A report may hold both 气机阻滞证 -> 气滞证 and a pruned 气滞证. The first still gives 气滞证,
    # unless it was a person who pruned that.
    rules = [replace(rule, final=label_key(rule.result) in reported_pruned) for rule in rules]
    check_rules(rules)
    return RuleSet(rules, is_users=True)


def yaml_rules(file: Entry) -> list[Rule]:
    rules = []
    for name, entry in file.entries().items():
        lines = entry.entries(("result", "reason", "suggestions"), ["result"])
        rule = _rule(name.strip(), lines["result"].text(), f"{entry.file}, line {entry.line}")
        rules.append(replace(rule, reason=lines["reason"].text(), suggestions=lines["suggestions"].words()))
    return rules


def check_rules(rules: Sequence[Rule]) -> None:
    """Refuse two rules that disagree, and merges that go in a circle."""
    first: dict[tuple[str, str], Rule] = {}
    for rule in rules:
        other = first.setdefault((rule.name, disease_key(rule.disease)), rule)
        if label_key(other.result) != label_key(rule.result):
            both = _listed([other, rule])
            raise TcmsdError("Two rules disagree on {name}: {both}; keep one.", name=rule.name, both=both)
    rule_set = RuleSet(rules)
    for disease in sorted({disease for _, disease in first}):
        _refuse_cycles(rule_set, disease)


def _refuse_cycles(rules: RuleSet, disease: str) -> None:
    merges, steps = TopologicalSorter[str](), {}
    for rule in rules:
        found = rules.find(rule.result) if rule.result and not rule.final else {}
        step = found.get(disease) or found.get("")
        if step and (before := label_key(rule.result)) != (after := label_key(step.result)):
            merges.add(after, before)
            steps[before, after] = step
    try:
        merges.prepare()
    except CycleError as error:
        cycle = _listed([rule for rule in rules if rule in map(steps.get, pairwise(error.args[1]))])
        raise TcmsdError(
            "The rules merge in a cycle: {steps}; make one of these names its own result.", steps=cycle
        ) from None


def _listed(rules: Sequence[Rule]) -> str:
    pruned = tr("prune")
    return ", ".join(f"{rule.name} → {rule.result or pruned} ({rule.source})" for rule in rules)


def _rule(name: str, result: str, source: str) -> Rule:
    if not name:
        raise TcmsdError("{source}: this rule has no name; write one, or remove the rule.", source=source)
    word = fold(result).strip(" .。,;!")
    return Rule(name, name if word in _KEEP else "" if word in _PRUNE else result, source)


def _table_rules(path: Path, below: Rules, reopened: Sequence[str]) -> tuple[list[Rule], set[str]]:
    """The rules, and the keys of the names that `normalize` itself reported as pruned."""
    rules, reported_pruned = [], set()
    for line, row in read_rows(path, kind="rule"):
        columns = columns_by_role(reversed(row), "rule")  # of two with one name, the later is the correction
        found = {role: field_text(row[names[0]]) for role, names in columns.items()}
        if "name" not in found or "result" not in found:
            raise TcmsdError("{path} is no table of rules; give it the columns name and result.", path=path)
        found |= {role: stored_value(found[role]) for role in ("outcome", "source") if role in found}
        name, result, outcome = found["name"], found["result"], found.get("outcome")
        if not name and not result:
            continue
        if outcome == "unknown" and _is_undecided(name, result, below):
            continue
        if found.get("source") == BY_HAND or (not result and found.get("source") in reopened):
            continue
        rule = _rule(name, result, f"{path.name}, line {line}")
        if "?" in result:
            raise TcmsdError(
                "{source}: the result {result} has a ?, which Excel writes for a character that the "
                "encoding lacks; correct it, and save the file as CSV UTF-8 or .xlsx.",
                source=rule.source,
                result=result,
            )
        if outcome == "pruned" and not rule.result:
            reported_pruned.add(label_key(name))
        # In a report, the reason is for the result before its correction.
        reason = found.get("reason", "") if outcome is None else ""
        rules.append(replace(rule, disease=found.get("disease", ""), reason=reason))
    return rules, reported_pruned


def _is_undecided(name: str, result: str, below: Rules) -> bool:
    """Whether an unknown name's result is still the one that `normalize` reported."""
    decision = below.decide(name)
    return (result,) == below.read(name).names[:1] or (decision.mismatched and result == decision.result)


def _with_clean_result(rule: Rule, below: Rules) -> Rule:
    """The rule with its result read as a label cell is, and with a reason."""
    result = rule.result
    if result and result != rule.name and not below.knows(result):
        names = below.read(result).names
        if len(names) > 1 and re.search("[、;/|+]", fold(result)):
            raise TcmsdError("{source}: the result names several syndromes; give one.", source=rule.source)
        if len(names) == 1 and below.knows(names[0]):
            result = names[0]
        elif not names:
            result = ""
    names = below.read(rule.name).names
    is_kept = label_key(result) == label_key(rule.name)
    is_one_name = is_kept or [label_key(name) for name in names] == [label_key(rule.name)]
    change = tr("Your rules merge it into {result}.", result=result) if result else tr("Your rules prune it.")
    reason = "" if is_kept else change
    return replace(rule, result=result, reason=rule.reason or reason, whole_cell=not is_one_name)
