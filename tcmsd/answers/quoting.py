"""The findings of a record that a reason may cite, and the record's own words for them."""

from collections.abc import Iterable

from tcmsd.text.doc import Doc, Mention
from tcmsd.text.lexicon import Lexicon

LOOKS = ("tongue", "pulse")
SIGNS = ("symptom", "sign", *LOOKS)  # a disease, a treatment or a cause is no sign of a syndrome
LONGEST_QUOTE = 14
_PARTS = ("complaint", "now", "recent", "distant")  # in the order in which they are quoted


def signs_of(doc: Doc, lexicon: Lexicon) -> dict[str, Mention]:
    """What the patient has that is not normal, each with the mention to quote. The complaint comes first."""
    clauses = {(one.field, one.start, one.end) for one in doc.passages}
    stated = [
        one
        for one in doc.mentions
        if one.state == "present" == state_of(doc, one.name)
        and one.part in _PARTS
        and (one.field == "answer" or 1 < len(one.text) <= LONGEST_QUOTE)
        and lexicon.findings[one.name].kind in SIGNS
        and not (one.routine or lexicon.findings[one.name].normal)
        and (not one.learned or (one.field, one.start, one.end) in clauses)  # or it may be half a word
    ]
    # Where a note says how the patient is now, how the illness began is no sign of today's syndrome.
    has_now = any(
        one.part == "now" and one.field == "history" and not is_look(one, lexicon) for one in stated
    )
    signs: dict[str, Mention] = {}
    for one in sorted(stated, key=lambda one: _PARTS.index(one.part)):
        if not (has_now and one.part == "distant"):
            signs.setdefault(one.name, one)
    return signs


def state_of(doc: Doc, finding: str) -> str:
    """Empty if the record says nothing of it, or only its template does."""
    mention = doc.findings.get(finding)
    return mention.state if mention and not mention.routine else ""


def is_denied(doc: Doc, finding: str) -> bool:
    """And nowhere stated: a pain that has passed by admission was not denied."""
    stated = (one for one in doc.mentions if one.name == finding and one.state == "present")
    return state_of(doc, finding) == "denied" and (doc.findings[finding].field == "answer" or not any(stated))


def is_look(mention: Mention, lexicon: Lexicon) -> bool:
    return lexicon.findings[mention.name].kind in LOOKS or mention.name.startswith("指纹")


def overlap(one: Mention, other: Mention) -> bool:
    return one.field == other.field and one.start < other.end and other.start < one.end


def quoted(doc: Doc, mentions: Iterable[Mention]) -> str:
    """The words as typed. Those that touch or overlap are quoted as one, and an answer by its finding."""
    words: list[str] = []
    field, start, end = "", 0, 0
    for one in sorted(mentions, key=lambda one: (one.field != "complaint", one.field, one.start)):
        if one.field not in doc.texts:
            words.append(one.name)
        elif one.field == field and one.start <= end:
            end = max(end, one.end)
            words[-1] = doc.texts[field].typed[start:end]
        else:
            field, start, end = one.field, one.start, one.end
            # 色暗 alone would not say of what.
            words.append(f"{one.text}（{one.name}）" if one.text[0] in "色质量" else one.text)
    words = list(dict.fromkeys("".join(word.split()) for word in words))
    return "、".join(word for word in words if sum(word in other for other in words) == 1)


def denials(doc: Doc, findings: Iterable[str]) -> str:
    """The findings by name, and where the record has other words for one, with those: 纳差（纳可）."""
    texts = ((name, "".join(doc.findings[name].text.split())) for name in findings)
    return "、".join(f"{name}（{text}）" if text and name not in text else name for name, text in texts)
