"""The reasoning of a 首次病程记录, from the record's own words and the knowledge, with no treatment."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tcmsd.answers.quoting import LOOKS, SIGNS, Told, overlaps
from tcmsd.knowledge.disease import Disease, Presentation
from tcmsd.knowledge.meanings import Within
from tcmsd.knowledge.syndrome import Syndrome, deficient_and_excess
from tcmsd.text.doc import Mention, joined

MOST_MEANINGS, MOST_NAMED, MOST_SUMMARIZED, LONGEST_COMPLAINT = 6, 4, 20, 40
TELLING = 4  # a finding with more meanings than this tells no two syndromes apart
_GRAVE = re.compile("癌|岩|脑瘤|石瘿|失荣|痨|中风|真心痛|心衰|关格|鼓胀|[癫狂痫厥]|痴呆|异位妊娠|走黄|内陷")
_SAID = {"闭": "窍闭", "不固": "气不固摄", "脓": "成脓"}  # where an element's name alone would read oddly


@dataclass(eq=False)
class Account:
    """A syndrome as it would be in this patient."""

    name: str
    location: Sequence[str]
    nature: Sequence[str]
    picture: Syndrome | None
    mechanism: str
    is_foreign: bool  # its only pictures are of other diseases than the record's

    def __post_init__(self) -> None:
        self.elements, own = frozenset([*self.location, *self.nature]), self.picture
        self.listed = dict.fromkeys((*own.main, *own.lesser, *own.tongue, *own.pulse) if own else ())
        self.is_of_disease = isinstance(own, Presentation) and not self.is_foreign


def against(told: Told, account: Account) -> list[Mention]:
    """The findings that are at odds with a syndrome, as yellow sputum is with one that has no heat."""
    meant, own = told.meanings.within(account.elements), account.picture
    listed_against, at_odds = own.against if own else (), meant.at_odds if account.nature else ()
    return [
        one
        for name, one in told.signs.items()
        if name in at_odds or name in listed_against
        if not (name in account.listed or meant[name] or one.learned)
        if name not in told.looks or told.signs.keys().isdisjoint(told.findings[name].excludes)
    ]


def summary(told: Told) -> str:
    """The summary of the four examinations (四诊摘要)."""
    doc, complaint = told.doc, told.complaint()
    opening = f"因“{complaint}”就诊" if 0 < len(complaint) <= LONGEST_COMPLAINT else ""
    opening = "，".join(filter(None, [doc.patient.describe(), opening]))
    named = [one.name for one in doc.mentions if one.part in ("now", "recent") and one.field != "exam"]
    denied = [one for one in dict.fromkeys(named) if told.findings[one].kind in SIGNS and told.denies(one)]
    looks = [one for one in doc.findings.values() if one.name in told.looks and one.state == "present"]
    looks = [one for one in looks if not one.routine or one.text[0] in "舌苔脉"]  # not the 虚 of 虚里
    seen = joined(doc.texts) + "".join(one.name for one in looks)
    missing = [f"{part[0]}象" for part in (("舌", "苔"), ("脉", "指纹")) if not any(map(seen.count, part))]
    return _sentences(
        opening and f"患者{opening}",
        told.symptoms and f"症见{told.quote(told.symptoms[:MOST_SUMMARIZED])}",
        denied and f"否认{'、'.join(denied[: MOST_SUMMARIZED // 2])}",
        told.quote(map(told.whole, looks)),
        missing and f"{'、'.join(missing)}未记录，建议补查",
    )


def is_founded(told: Told, disease: Disease, western: str | None) -> bool:
    """Whether the record names the disease or has a key finding; a grave one needs half, and two or more."""
    is_grave = _GRAVE.search(disease.tcm)
    states = ("present",) if is_grave else ("present", "suspected")
    had = [one for one in map(told.doc.findings.get, disease.key) if one and one.state in states]
    if western or any(told.findings[one.name].kind == "disease" for one in had):
        return True
    return sum(not one.learned for one in had) >= max(2, len(disease.key) / 2) if is_grave else bool(had)


def of_disease(told: Told, disease: Disease, western: str | None, sure: bool) -> str:
    """The text of the grounds for the disease (辨病依据)."""
    signs = [one for one in told.symptoms if not one.learned and "血压" not in one.text]
    key = [one for one in signs if _is_key(told, one.name, disease.key)]
    lesser = [one for one in signs if one.name in disease.lesser and not overlaps(one, key)]
    groups = filter(None, (told.quote(key[:MOST_NAMED]), told.quote(lesser[:MOST_NAMED])))
    grounds = [verb + words for verb, words in zip(("症见", "伴"), groups, strict=False)]
    known = (one for one in told.doc.mentions if one.name in disease.key and one.state == "present")
    named = western or next((one.text for one in known if told.findings[one.name].kind == "disease"), "")
    if named not in ("", disease.tcm):
        grounds.append(f"病历载有{named}")
    if not (grounds and named) and (not key or told.quote(key + lesser) in (disease.tcm, *disease.aliases)):
        return f"暂按“{disease.tcm}”考虑，辨病依据尚需补充。"
    verdict = "属中医“{}”范畴。" if sure and key + lesser else "可考虑“{}”，尚待确认。"
    return "，".join([*grounds, verdict.format(disease.tcm)])


def _is_key(told: Told, name: str, key: Sequence[str]) -> bool:
    return not {name, *told.findings[name].implies}.isdisjoint(key)


def of_syndromes(told: Told, asserted: Sequence[Account], reserved: Sequence[str], sure: bool) -> str:
    """The grounds for the syndromes (辨证依据). Each finding is cited once; `reserved` not for the first."""
    first, parts = asserted[0], []
    doubts = [one for one in against(told, first) if all(one in against(told, own) for own in asserted[1:])]
    taken = doubts.copy()
    for account in asserted:
        free = [one for one in told.signs.values() if account is not first or one.name not in reserved]
        reasons = _reasons(told, account, free, taken) or "现有资料中，本证的特征表现不足"
        parts += [reasons if account is first else f"兼{account.name}：{reasons}", _nature(told, account)]
    verdict = "综上，辨为" if sure and told.cited[first.name] else "依据尚不充分，暂考虑"
    return _sentences(
        *parts,
        doubts and f"但{told.cite(doubts[:MOST_NAMED])}与所辨之证不尽相符，需进一步辨别",
        verdict + "，兼".join(one.name for one in asserted) + _balance(asserted),
    )


def _reasons(told: Told, account: Account, free: list[Mention], taken: list[Mention]) -> str:
    """The clauses that explain findings by the syndrome. Words that state two go with the more specific."""
    symptoms, looks = dict[str, list[Mention]](), dict[str, list[Mention]]()
    breadth, meant, cited = (
        told.meanings.breadth,
        told.meanings.within(account.elements),
        told.cited[account.name],
    )
    odd = [one for one in against(told, account) if one.name in told.looks]  # 苔黄腻 is no sign of 寒湿
    used = {one.name for one in taken}
    free = [one for one in free if meant[one.name] and one.name not in used and not overlaps(one, odd)]
    for one in sorted(free, key=lambda one: (one.learned, one.part != "complaint", breadth(one.name))):
        # A finding that no listed spelling states is less certain, so it is cited only for want of others.
        if one.learned and (one.name not in account.listed or len(cited) > 2):
            continue
        groups = looks if one.name in told.looks else symptoms
        group = groups.get(meant[one.name], [])
        repeats = (
            groups is symptoms
            and overlaps(one, taken)
            and overlaps(one, [to for to in taken if to not in group])
        )
        if not repeats and len(group or groups) < MOST_MEANINGS:
            groups[meant[one.name]] = [*group, one]
            taken.append(one)
            cited.append(one)
    statements = [f"{meaning}，故见{told.cite(group)}" for meaning, group in symptoms.items()]
    statements += [f"{told.cite(group)}为{meaning}之象" for meaning, group in looks.items()]
    return "；".join(statements)


def _nature(told: Told, account: Account) -> str:
    """The sentence on 病位, 病性 and 病机, which also names any nature that no finding supports."""
    within, unfounded = told.meanings.within, []
    for nature in account.nature if told.cited[account.name] else ():
        rest = account.elements - {nature}
        beside = set[str](), rest, *({one} for one in account.nature)
        pairs = ((within(own | {nature}), within(own)) for own in beside)
        shows = (having[name] != lacking[name] for having, lacking in pairs for name in told.signs)
        unfounded += [] if nature in within(rest).with_kin or any(shows) else [nature]
    text = f"病位在{'、'.join(account.location)}，病性属{_said(account.nature)}，病机为{account.mechanism}"
    doubt = f"；其中{_said(unfounded)}尚缺少直接的四诊依据" if unfounded else ""
    return text + doubt if account.mechanism and account.nature else ""


def differential(
    told: Told, asserted: Sequence[Account], rivals: Iterable[Account], key: Sequence[str]
) -> str:
    """The differential (鉴别), against the first usable rival of this disease or with a shared symptom."""
    symptoms = {one.name for one in told.symptoms}
    near = (one for one in rivals if one.is_of_disease or not symptoms.isdisjoint(one.listed))
    contrasts = (_contrast(told, asserted, one, key) for one in near if not one.is_foreign)
    return next(filter(None, contrasts), "")


def _contrast(told: Told, asserted: Sequence[Account], rival: Account, key: Sequence[str]) -> str:
    """The text that contrasts a rival, or "" unless it has its own nature and signs beyond the `key`."""
    within, first = told.meanings.within, asserted[0]
    ours = within(frozenset().union(*(one.elements for one in asserted)))
    if ours.with_kin.issuperset(rival.nature):
        return ""

    def telling_for(side: Account, other: Within, names: Iterable[str]) -> list[str]:
        meant, breadth = within(side.nature), told.meanings.breadth
        signs = [name for name in names if meant[name] and not other[name]]
        return [name for name in signs if breadth(name) <= TELLING and not _is_key(told, name, key)]

    own = telling_for(rival, ours, [name for name in rival.listed if name not in first.listed])
    own = [name for name in own if told.can_have(name) and not told.findings[name].emergency]
    typical = [name for name in own if told.findings[name].kind not in LOOKS][:MOST_NAMED]
    looks = [name for name in own if told.findings[name].kind in LOOKS][:2]
    if not typical or len(own) < 2:
        return ""
    shared = [one for one in told.signs.values() if one.name in own and not one.learned]
    unasked = "、".join(filter(told.is_silent_on, typical))
    cited = [one.name for one in told.cited[first.name] if not one.learned]
    cited = [name for name in cited if name in first.listed and name not in rival.listed]
    verdict = "现有资料尚不足以排除该证"
    if shared:
        told.cited[rival.name] += shared
        verdict = f"本例见{told.cite(shared)}，尚不能排除该证"
    elif telling := telling_for(first, within(within(rival.elements).with_kin), cited):
        denied = list(filter(told.denies, typical))
        told.cited[first.name] += [told.doc.findings[name] for name in denied]
        denial = f"，否认{'、'.join(denied)}" if denied else ""
        signs = told.cite([told.signs[name] for name in telling[:MOST_NAMED]])
        verdict = f"本例见{signs}{denial}，更符合{first.name}"
    contrast = f"与{rival.name}鉴别：该证属{_said(rival.nature)}，多见{'、'.join(typical + looks)}；{verdict}"
    return _sentences(contrast, unasked and f"{unasked}未记录，建议补问")


def _said(nature: Sequence[str]) -> str:
    effects = {"热", "寒"}.difference(deficient_and_excess(nature)[1])
    return "、".join(f"虚{one}" if one in effects else _SAID.get(one, one) for one in nature)


def _balance(asserted: Sequence[Account]) -> str:
    """The clause on 标本虚实. Each syndrome is judged alone: a second's heat is not from the first's 阴虚."""
    sides = zip(*(deficient_and_excess(one.nature) for one in asserted), strict=True)
    root, branch = (_said(list(dict.fromkeys(name for own in side for name in own))) for side in sides)
    if root and branch:
        return f"，证属本虚标实，以{root}为本，{branch}为标"
    if not all(one.nature for one in asserted):
        return ""
    return "，属虚证" if root else "，以标实为主" if "阳亢" in branch else "，属实证"


def _sentences(*sentences: object) -> str:
    return "".join(f"{one}。" for one in sentences if one)
