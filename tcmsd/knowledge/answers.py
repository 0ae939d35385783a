"""A person's answers and corrections, which override the text."""

from collections.abc import Mapping

from tcmsd.errors import TcmsdError, check_choice
from tcmsd.text.doc import Doc, Mention, Sign, State
from tcmsd.text.lexicon import Lexicon

_STATES: dict[str, State | None] = {"present": "present", "denied": "denied", "past": "past", "unknown": None}


def apply_answers(doc: Doc, answers: Mapping[str, str], lexicon: Lexicon) -> None:
    """Let each answer override the text, and settle the broader or narrower findings that follow from it."""
    stated: dict[str, State | None] = {}
    for word, answer in answers.items():
        if (finding := lexicon.find(word)) is None:
            raise TcmsdError(
                "{word!r} is not a finding; use a name from the knowledge base's lexicon.", word=word
            )
        check_choice(word, answer, _STATES)
        stated[finding.name] = _STATES[answer]

    following: dict[str, State | None] = {}
    denied = {name for name, state in stated.items() if state == "denied"}
    # Only an answer about an emergency's own finding withdraws it: "no bleeding" leaves 呕血.
    alarming = {
        mention.name for mention in doc.emergencies if stated.get(mention.name, "present") == "present"
    }
    for name, finding in lexicon.findings.items():
        if not denied.isdisjoint(finding.implies) and name not in alarming:
            following[name] = "denied"
    for name, state in stated.items():
        if state == "present":
            following |= dict.fromkeys(lexicon.findings[name].implies, state)
        else:
            _forget_implied(doc, name, lexicon)

    decided = following | stated
    withdrawn = {name for name, state in decided.items() if state != "present"}
    doc.signs = {
        name: sign
        for name, sign in doc.signs.items()
        if sign.mention.name in alarming or withdrawn.isdisjoint((name, sign.mention.name))
    }
    # A warning quotes the findings on which the text disagrees with itself, and an answer settles that.
    doc.warnings = [one for one in doc.warnings if not any(f"“{name}”" in one for name in decided)]
    for name, state in decided.items():
        if state is None:
            doc.findings.pop(name, None)
            continue
        # A broader finding that the text already shows keeps its quotation.
        known = doc.findings.get(name)
        if name in stated or known is None or known.state != state or known.routine:
            doc.findings[name] = Mention(name, state, "answer", 0, 0, name)
        if name in stated:
            doc.mentions.append(doc.findings[name])
        if state == "present" and name in stated:
            for watched in lexicon.watched.get(name, ()):
                doc.signs.setdefault(watched, Sign(doc.findings[name], sudden=False))


def _forget_implied(doc: Doc, withdrawn: str, lexicon: Lexicon) -> None:
    """Drop the broader findings that the text never names and that only the withdrawn finding implied."""
    named = {mention.name for mention in doc.mentions}
    doc.findings.pop(withdrawn, None)
    for broader in set(lexicon.findings[withdrawn].implies) - named:
        if not any(
            name in named and mention.state == "present" and broader in lexicon.findings[name].implies
            for name, mention in doc.findings.items()
        ):
            doc.findings.pop(broader, None)
