"""A disease's or a syndrome's names and codes, against a code table."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from tcmsd.checking.results import Note, Problem
from tcmsd.knowledge.standard import Term
from tcmsd.labels.cells import is_old_code
from tcmsd.labels.code_tables import PROVISIONAL_DISEASES, CodeTable
from tcmsd.labels.similar import SUGGESTIONS
from tcmsd.language import marked, tr

StandardNames = Callable[[str], Iterable[str]]  # those that a name may stand for

_NARROWER_NAMED = 4


def check_codes(
    field: str, table: CodeTable, names: Sequence[str], codes: Sequence[str], meanings: StandardNames
) -> Iterator[Problem | Note]:
    """What is wrong with the names and codes of a disease or a syndrome. They may pair up in any order."""
    named = [term for name in names for term in table.named(name)]
    unknown = [name for name in names if not table.named(name)]
    coded = [term for code in codes for term in table.coded(code)]
    for name in unknown if table.is_complete else ():
        offers = (*(term.name for term in coded if term not in named), *meanings(name), *table.similar(name))
        yield _unknown_name(field, name, [terms[0] for offer in offers if (terms := table.named(offer))])

    # A code that fits no name is set against the first name that has no code.
    uncoded = [name for name in names if not any(term in coded for term in table.named(name))]
    for code in codes:
        name = next(iter(uncoded or names), "")
        term, meant = table.resolve(name, ()), table.coded(code)
        fitting = [one for one in meant if one in named]
        if meant and not table.is_current(code):
            yield _old_code(field, code, (fitting or meant)[0])
        elif not meant and (problem := _unlisted_code(field, table, code, name, term)):
            yield problem
        if meant and not fitting and term and not set(unknown) & set(uncoded):
            message = tr(
                "The code {code} belongs to {name}, not to {other_name}, whose code is {term_code}.",
                code=code,
                name=meant[0].name,
                other_name=name,
                term_code=term.code,
            )
            yield Problem("code_mismatch", message, f"{field}_code", term.code)

    main = table.resolve(next(iter(names), ""), codes)
    if main and main.is_category and (narrower := table.narrower(main)):
        choices = "、".join(narrower[:_NARROWER_NAMED])
        yield Note(
            tr("{name} is a category, with terms such as {terms}.", name=main.name, terms=choices), field
        )


def _unknown_name(field: str, name: str, offers: list[Term]) -> Problem:
    named = dict.fromkeys(f"{term.name}({term.code})".removesuffix("()") for term in offers)
    if choices := "、".join(list(named)[:SUGGESTIONS]):
        message = tr("The code table has no name {name}; consider {choices}.", name=name, choices=choices)
    else:
        message = tr("The code table has no name {name}; choose a standard one.", name=name)
    return Problem("unknown_name", message, field, choices)


def _old_code(field: str, code: str, term: Term) -> Problem:
    message = tr("{code} is a code of 1995; {name} now has {new}.", code=code, name=term.name, new=term.code)
    return Problem("old_code", message, f"{field}_code", term.code)


def _unlisted_code(field: str, table: CodeTable, code: str, name: str, term: Term | None) -> Problem | None:
    """The problem, if any, with a code that the table lacks. `term` is that of the name beside it."""
    kind = "unknown_code"
    if is_old_code(code) and not table.has_old_codes:
        if term:
            return _old_code(field, code, term)
        kind, message = "old_code", marked("{code} is a code of 1995; replace it with the code of 2021.")
    elif table.is_complete and not term:
        message = marked("The code table has no code {code}; correct it.")
    elif table.is_complete and is_old_code(code):
        message = marked("{code} looks like a code of 1995 that the table lacks; use {term_code} for {name}.")
    elif table.is_complete:
        message = marked("The code table has no code {code}; the code of {name} is {term_code}.")
    elif term and _is_certain(table, term, name, code):
        kind, message = "code_mismatch", marked("The code of {name} is {term_code}, not {code}.")
    else:
        return None
    name, right = (term.name, term.code) if term else ("", "")
    return Problem(kind, tr(message, code=code, name=name, term_code=right), f"{field}_code", right)


def _is_certain(table: CodeTable, term: Term, name: str, code: str) -> bool:
    """Whether no other code can be right: the name is the term's own, and neither code is provisional."""
    is_provisional = any(one.startswith(PROVISIONAL_DISEASES) for one in (code, term.code))
    return table.key(name) == table.key(term.name) and not is_provisional
