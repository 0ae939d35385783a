"""Where knowledge files are, and the tables of entries that they hold."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from tcmsd.errors import TcmsdError
from tcmsd.files import bundled, read_text
from tcmsd.knowledge.entries import Entry, parse
from tcmsd.text.lexicon import KINDS

Files = Mapping[str, str]  # each file's text, by its path in the folder
Tables = dict[str, dict[str, Entry]]

# Any file that bears on reading can hold any of these tables. Findings usually stand under their kind.
READING_TABLES = (
    *("findings", "wordings", "lists", "subjects", "cues", "rules", "patterns", "sets", "prolonged"),
    *("measures", "template", "sections", "emergencies"),
)
# The other tables are whole files.
FILE_OF = {
    "syndromes": "syndromes.yaml",
    "diseases": "diseases.yaml",
    "terms": "terms.yaml",
    "names": "names.yaml",
    "questions": "questions.yaml",
    "meanings": "meanings.yaml",
    "label_rules": "rules.yaml",
}
_READING_FILES = ("cues", "findings", "sections", "emergencies")  # how their names begin


def read_folder(folder: Path, read: Callable[[Path], str] = read_text) -> dict[str, str]:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.yaml"))}
    return {name: read(path) for name, path in paths.items() if "/." not in f"/{name}"}


@cache
def installed_files() -> Files:
    return read_folder(bundled("knowledge"), lambda path: path.read_text("utf-8"))


def table_in(file: str) -> str:
    """The table that a file holds; "findings" for a file of READING_TABLES, and "" for a stray file."""
    if file.startswith(_READING_FILES):
        return "findings"
    several = (table for table in ("syndromes", "diseases") if file.startswith(table))
    return next(several, "") or next((table for table, name in FILE_OF.items() if name == file), "")


def gather(files: Files, ignoring: tuple[str, ...] = ()) -> Tables:
    """Each table's entries, from whichever files hold them."""
    tables: Tables = {table: {} for table in (*READING_TABLES, *FILE_OF)}
    # A subject can only be `like` an earlier one, so the file of the common ones is read first.
    for file in sorted(files, key=lambda name: (name != "findings/subjects.yaml", name)):
        for table, entry in _entries(file, files[file], ignoring):
            first = tables[table].setdefault(entry.name, entry)
            if first is entry:
                continue
            if table not in ("wordings", "sections"):  # several files may add to one of these
                raise entry.repeating(first)
            tables[table][entry.name] = replace(entry, value=f"{first.text()} {entry.text()}")
    return tables


def as_file(tables: Tables, table: str) -> Entry:
    return Entry(table, FILE_OF[table], 1, tuple(tables[table].values()))


def _entries(file: str, text: str, ignoring: tuple[str, ...]) -> Iterator[tuple[str, Entry]]:
    if not (table := table_in(file)):
        raise TcmsdError(
            "{file} is no knowledge file; begin its name with findings, cues, syndromes or diseases.",
            file=file,
        )
    if table != "findings":
        yield from ((table, entry) for entry in parse(text, file).entries().values())
        return
    for part, section in parse(text, file).entries((*KINDS, *READING_TABLES, *ignoring)).items():
        for entry in () if part in ignoring else section.entries().values():
            if part in KINDS and not entry.sign:
                entry = entry.holding(entry.entries() | {"kind": replace(entry, name="kind", value=part)})
            yield "findings" if part in KINDS else part, entry
