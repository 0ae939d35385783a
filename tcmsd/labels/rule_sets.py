"""The named rule sets (builtin, tcm-sd and gbt), and the stack that `--rules` asks for."""

import csv
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tcmsd import resources
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, read_text
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.knowledge.standard import Term, load_standard
from tcmsd.labels.code_tables import CodeTable, load_code_book
from tcmsd.labels.rule_files import check_rules, read_rule_file, yaml_rules
from tcmsd.labels.rules import Rule, Rules, RuleSet
from tcmsd.language import tr

RuleSources = PathLike | Sequence[PathLike]

NAMED_SETS = ("builtin", "tcm-sd", "gbt")

_NARROWER_NAMED = 6
# Diseases that are named as a syndrome or a symptom is, and so may be missing among the lexicon's diseases.
_DISEASES = (
    "痹证 喘证 哮证 郁证 痿证 淋证 厥证 血证 汗证 痫证 颤证 痉证 癫证 狂证 痞证 "
    "眩晕 头晕 头痛 咳嗽 心悸 不寐 失眠 健忘 胃痛 胃脘痛 腹痛 胁痛 腰痛 胸痛 泄泻 腹泻 便秘 呕吐 呃逆 "
    "水肿 黄疸 耳鸣 耳聋 发热 便血 尿血 咯血 吐血 遗精 遗尿 阳痿 痛经 闭经 崩漏 带下 肥胖"
)
# The expert table gives its one disease-dependent merge in a remark. This is how its authors applied it.
_MERGES_BY_DISEASE = {"脾虚证": {"崩漏病": "脾气虚证", "带下病": "脾虚湿盛证"}}


def rule_names(sources: RuleSources) -> list[str]:
    """The names of the rule sets and files, in order. `builtin` comes first unless a set is named."""
    given = [sources] if isinstance(sources, str | os.PathLike) else sources
    names = [os.fspath(source) for source in given]
    return names if set(names) & set(NAMED_SETS) else ["builtin", *names]


def load_rules(
    sources: RuleSources = "builtin", min_grade: int | None = None, keep_broad: bool = False
) -> Rules:
    names = rule_names(sources)
    if min_grade is not None and "gbt" not in names:
        raise TcmsdError("--min-grade prunes by the national standard's grades; add --rules gbt.")
    knowledge = load_knowledge()
    # Entries that mean the same share a code, and the usual spelling comes last to own it.
    entries = sorted(
        knowledge.syndromes.values(), key=lambda one: (one.name in knowledge.general, not one.same_as)
    )
    findings = knowledge.lexicon.findings.values()
    diseases = [name for f in findings if f.kind == "disease" for name in (f.name, *f.spellings)]
    codes = {syndrome.name: syndrome.code for syndrome in entries if syndrome.code}

    table = load_code_book(knowledge).syndromes
    national = [RuleSet(_national(table))] if "builtin" in names and table.is_complete else []
    rules = Rules(national, codes, [*diseases, *_DISEASES.split(), *knowledge.diseases], table)
    for name in names:
        if name == "builtin":
            rules = rules.under(RuleSet(_with_broad(_builtin(knowledge), None, keep_broad)))
        elif name == "tcm-sd":
            rules = rules.under(RuleSet(_with_broad(_expert_table(), table, keep_broad)))
        elif name == "gbt":
            terms = load_standard()
            written = _with_broad(_standard(terms, min_grade or 1), None, keep_broad)
            rules = rules.under(RuleSet(written, {term.name: term.code for term in terms}))
        elif Path(name).exists():
            rules = rules.under(read_rule_file(Path(name), rules, NAMED_SETS if keep_broad else ()))
        else:
            raise TcmsdError(
                "--rules got {name}, which is no file; name one, or builtin, tcm-sd, gbt.", name=name
            )
    return rules


def _with_broad(rules: Iterable[Rule], standard: CodeTable | None, keep: bool) -> Iterator[Rule]:
    """The rules, with each pruned name marked as broad, or kept. With a `standard`, only its terms count."""
    for rule in rules:
        if rule.result or (standard and not standard.named(rule.name)):
            yield rule
        else:
            yield Rule(rule.name, rule.name, rule.source) if keep else replace(rule, broad=True)


def _national(table: CodeTable) -> Iterator[Rule]:
    """A rule from each name in the code table to its term. The knowledge base's rules override these."""
    for term in table.terms:
        for name in filter(None, (term.name, *term.synonyms, term.old_name)):
            result = table.named(name)[0].name
            reason = tr("The code table lists it as another name for {name}.", name=result)
            yield Rule(name, result, "gbt", reason if name != result else "")


def _builtin(knowledge: Knowledge) -> list[Rule]:
    broader = sorted({syndrome.broader for syndrome in knowledge.syndromes.values()} - {""})
    rules = [Rule(name, name, "builtin") for name in broader]
    for syndrome in knowledge.syndromes.values():
        reason = tr("Another name for {name}.", name=syndrome.name)
        rules += [Rule(alias, syndrome.name, "builtin", reason) for alias in syndrome.aliases]
        rules.append(Rule(syndrome.name, syndrome.name, "builtin"))
    written = yaml_rules(knowledge.label_rules)
    check_rules(written)
    own = {name for name, entry in knowledge.label_rules.entries().items() if entry.own}
    for rule in written:
        if rule.name not in own and knowledge.find(rule.name) in knowledge.own_syndromes:
            continue  # its owner has taught that name
        reason = tr(rule.reason) or (
            "" if rule.result else tr("{name} is too broad to guide treatment.", name=rule.name)
        )
        rules.append(replace(rule, source="builtin", reason=reason))
    return rules


def _expert_table() -> Iterator[Rule]:
    lines = read_text(resources.fetch("tcm-sd", "syndrome.txt")).splitlines()
    rows = [[cell.strip() for cell in row] for row in csv.reader(lines) if row]
    merges = {name: target for name, target, action, *_ in rows if action == "MERGE"}
    for name, target, action, *_ in rows:
        if action == "KEEP":
            yield Rule(name, target, "tcm-sd")
        elif action == "MERGE":
            while target in merges:
                target = merges[target]
            reason = tr("The TCM-SD experts merged it into {name}, which may be no synonym.", name=target)
            yield Rule(name, target, "tcm-sd", reason, final=True)
        elif action == "SUB_MERGE":
            choices = _MERGES_BY_DISEASE[name]
            reason = tr("The TCM-SD experts pruned it, except in {diseases}.", diseases="、".join(choices))
            yield Rule(name, "", "tcm-sd", reason, tuple(choices.values()))
            for disease, result in choices.items():
                reason = tr(
                    "In {disease}, the TCM-SD experts merged it into {name}.", disease=disease, name=result
                )
                yield Rule(name, result, "tcm-sd", reason, disease=disease, final=True)
        else:
            yield Rule(name, "", "tcm-sd", tr("The TCM-SD experts pruned it as vague, broad or rare."))


def _standard(terms: list[Term], min_grade: int) -> list[Rule]:
    narrower = defaultdict(list)
    for term in terms:
        for parent in term.parents:
            narrower[parent].append(term)

    def choices(name: str) -> Iterator[str]:
        for term in narrower[name]:
            yield from choices(term.name) if term.grade < min_grade and narrower[term.name] else [term.name]

    synonyms, names = [], []
    for term in terms:
        reason = tr("GB/T 16751.2 lists it as another name for {name}.", name=term.name)
        synonyms += [Rule(synonym, term.name, "gbt", reason) for synonym in term.synonyms]
        if term.grade < min_grade and narrower[term.name]:
            reason = tr("It is of grade {grade} in GB/T 16751.2, and has narrower terms.", grade=term.grade)
            names.append(Rule(term.name, "", "gbt", reason, tuple(choices(term.name))[:_NARROWER_NAMED]))
        else:
            names.append(Rule(term.name, term.name, "gbt"))
    return [*synonyms, *names]
