"""A disease's standard name and code."""

from tcmsd.labels.cells import read_codes, read_disease_cell
from tcmsd.labels.code_tables import CodeTable
from tcmsd.language import marked, tr

MISMATCH = marked("The code {code} belongs to {other}, not to {name}; correct one of them.")


def standard_disease(table: CodeTable, cell: str, code_cell: str) -> tuple[str, str, str]:
    """The name, the code, and a sentence if the two cells disagree. An unknown name is kept, with no code."""
    written = read_disease_cell(cell, lambda name: bool(table.named(name)))
    name, codes = next(iter(written.names), ""), (*written.codes, *read_codes(code_cell))
    if (term := table.resolve(name, codes)) is None:
        return name, "", ""
    own = {one.code for name in written.names for one in table.named(name)}
    for code in codes if name else ():
        if (meant := table.coded(code)) and own.isdisjoint(one.code for one in meant):
            return term.name, term.code, tr(MISMATCH, code=code, other=meant[0].name, name=name)
    return term.name, term.code, ""
