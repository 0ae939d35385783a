"""Teach a hospital's own wordings and names, all of a table or none of it."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, exclusive, layer_folder, write_text
from tcmsd.knowledge.base import Knowledge
from tcmsd.knowledge.entries import suggestion
from tcmsd.knowledge.folder import read_folder
from tcmsd.knowledge.syndrome import Syndrome, label_key
from tcmsd.knowledge.syndrome_files import OWN_CODE, ROLE_OF_KIND
from tcmsd.labels.cells import read_cell
from tcmsd.labels.code_tables import load_code_book
from tcmsd.language import tr
from tcmsd.notices import inform, warn
from tcmsd.records.names import agrees
from tcmsd.records.record import Record
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.teaching.rows import HEADERS, REMOVE, Lesson, Table, read_lessons
from tcmsd.text.folding import fold

WORDINGS_FILE, NAMES_FILE = "findings-taught.yaml", "syndromes-taught.yaml"
_ROLES = ("main", "lesser", "tongue", "pulse")
_MISTAKES_SHOWN = 20


@dataclass(frozen=True)
class Taught:
    folder: str
    wordings: int
    names: int
    skipped: int  # rows with a wording and no finding
    changed: bool  # false if the layer had all of it already


def teach(*tables: Table, out: PathLike | None = None, options: ReadOptions = DEFAULT_OPTIONS) -> Taught:
    """Add tables of wordings (说法, 症状) and of names (证候, 主症…) to the layer in `out`."""
    folder = layer_folder() if out is None else Path(out)
    lessons = [lesson for table in tables for lesson in read_lessons(table, options)]
    wordings = [one for one in lessons if "wording" in one.cells and one.cells.get("finding")]
    names = [one for one in lessons if "name" in one.cells and "wording" not in one.cells]
    with exclusive(folder):
        files = read_folder(folder)
        teacher = _Teacher(files)
        teacher.try_each(teacher.add_wording, wordings)
        teacher.try_each(teacher.add_name, names)
        teacher.refuse_mistakes()
        taught = teacher.files()
        teacher.check_wordings(Knowledge(files | taught), wordings)
        changed = {name: text for name, text in taught.items() if files.get(name, "") != text}
        for name, text in changed.items():
            write_text(folder / name, text)
    skipped = len(lessons) - len(wordings) - len(names)
    return Taught(os.fspath(folder), len(wordings), len(names), skipped, bool(changed))


class _Teacher:
    def __init__(self, files: dict[str, str]):
        Knowledge(files)  # a mistake that was made by hand is reported by its line
        # Rows are set against the knowledge without what was taught, so that teaching again changes nothing.
        self.base = Knowledge(
            {name: files[name] for name in files if name not in (WORDINGS_FILE, NAMES_FILE)}
        )
        self.table = load_code_book(self.base).syndromes
        earlier, self.names = (
            yaml.load(files.get(name, ""), yaml.BaseLoader) or {} for name in (WORDINGS_FILE, NAMES_FILE)
        )
        self.wordings: dict[str, list[str]] = {}  # the findings of each
        for finding, words in earlier.get("wordings", {}).items():
            for word in [] if finding.startswith("-") else words.split():
                self.wordings.setdefault(word, []).append(finding)
        self.mistakes: list[str] = []
        self._rows: dict[str, tuple[str, object]] = {}  # where each wording and name was given, and as what

    def try_each(self, step: Callable[[Lesson], None], lessons: Sequence[Lesson]) -> None:
        for lesson in lessons:
            try:
                step(lesson)
            except TcmsdError as error:
                self.mistakes.append(tr("{place}: {error}", place=lesson.place, error=error))

    def refuse_mistakes(self) -> None:
        if self.mistakes:
            raise TcmsdError(
                "{mistakes}\nNothing was taught; correct these rows ({count:,} in all), and teach again.",
                mistakes="\n".join(self.mistakes[:_MISTAKES_SHOWN]),
                count=len(self.mistakes),
            )

    def add_wording(self, lesson: Lesson) -> None:
        role = "suggestion" if agrees(lesson.cells["finding"]) else "finding"
        removes = lesson.cells["finding"] == REMOVE
        findings = [] if removes else self._findings(lesson.words(role))
        if not lesson.words("wording") or not (findings or removes):
            raise TcmsdError("Fill in both 说法 and 症状.")
        for word in map(fold, lesson.words("wording")):
            if not word.isalnum() or len(word) < 2:
                raise TcmsdError(
                    "{word} is no wording; write two characters or more, with no space or punctuation.",
                    word=word,
                )
            if word in self.base.lexicon.findings and findings not in ([], [word]):
                raise TcmsdError("{word} is a finding's own name; leave it out.", word=word)
            self._refuse_conflict(word, findings, lesson)
            self.wordings[word] = findings

    def add_name(self, lesson: Lesson) -> None:
        written = read_cell(
            lesson.cells["name"], lambda name: bool(self.base.find(name) or self.table.named(name))
        )
        if len(written.names) != 1:
            raise TcmsdError("Write one name under 证候, and any others under 别名.")
        entry = self.base.find(written.names[0])
        name = entry.name if entry else written.names[0]
        self._refuse_conflict(label_key(name), lesson.cells, lesson)
        self.names = {key: lines for key, lines in self.names.items() if key.lstrip("+") != name}
        if lesson.cells.get("main") == REMOVE:
            return
        lines: dict[str, Any] = self._findings_by_role(lesson)
        lines["aliases"] = [one for alias in lesson.words("aliases") for one in read_cell(alias).names[:1]]
        code = fold(lesson.cells.get("code", "")).strip().upper().rstrip(".")
        if name in self.base.general:
            key, lines = f"+{name}", {f"+{role}": words for role, words in lines.items()}
        else:
            key, lines = name, self._new_entry(name, lines, entry)
            code = code or next(
                (one.code for one in (entry, *self.table.named(name)) if one and one.code), ""
            )
        self._refuse_taken(name, lesson.words("aliases"), code)
        self.names[key] = {
            role: " ".join(words) for role, words in (lines | {"code": [code]}).items() if any(words)
        }

    def check_wordings(self, knowledge: Knowledge, lessons: Sequence[Lesson]) -> None:
        """Refuse a wording that would still not be read, or that would silence a listed emergency."""

        def check(lesson: Lesson) -> None:
            for word in map(fold, lesson.words("wording")):
                before, after = (one.read(Record(history=word)) for one in (self.base, knowledge))
                lost = [] if after.emergencies else before.emergencies
                if any(not one.learned for one in lost):
                    raise TcmsdError(
                        "{word} warns of an emergency, and must go on doing so; leave it out.", word=word
                    )
                if lost:  # it was only the learned reader's guess, which a doctor may overrule
                    warn(
                        "{word} was guessed to mean {name}, an emergency, and will no longer warn.",
                        word=word,
                        name=lost[0].name,
                    )
                if {*self.wordings[word]} - {one.name for one in after.mentions if one.state != "denied"}:
                    raise TcmsdError(
                        "{word} would still not be read; write it with no denial or time.", word=word
                    )

        self.try_each(check, lessons)
        self.refuse_mistakes()

    def files(self) -> dict[str, str]:
        listed: dict[str, list[str]] = {}
        for word, findings in sorted(self.wordings.items()):
            others = (name for name in self.base.lexicon.spellings.get(word, ()) if name not in findings)
            for key in (*findings, *(f"-{name}" for name in others)) if findings else ():
                listed.setdefault(key, []).append(word)
        wordings = {"wordings": {key: " ".join(words) for key, words in listed.items()}} if listed else {}
        return {
            file: "# Written by tcmsd teach.\n" + yaml.safe_dump(content, allow_unicode=True)
            if content
            else ""
            for file, content in ((WORDINGS_FILE, wordings), (NAMES_FILE, self.names))
        }

    def _refuse_conflict(self, key: str, meaning: object, lesson: Lesson) -> None:
        place, first = self._rows.setdefault(key, (lesson.place, meaning))
        if first != meaning:
            raise TcmsdError(
                "{key} is also in {place}, with other cells; keep one of them.", key=key, place=place
            )

    def _findings(self, words: Sequence[str], subject: str = "") -> list[str]:
        """The findings that these names, spellings, taught wordings or compounds (苔黄腻) stand for."""
        lexicon, found = self.base.lexicon, []
        for word in words:
            text = word if not subject or re.search("[舌苔脉]", fold(word)) else subject + word
            names = self.wordings.get(fold(text)) or [one.name for one in [lexicon.find(text)] if one]
            if not names:
                mentions = [one for one in self.base.read(Record(history=text)).mentions if not one.learned]
                read = {
                    place for one in mentions if one.state == "present" for place in range(one.start, one.end)
                }
                names = [one.name for one in mentions] if read >= {*range(1, len(text))} else []
            if not names:
                hint = suggestion(word, lexicon.findings)
                raise TcmsdError("{word} is not a finding; {hint}.", word=word, hint=hint)
            found += names
        return list(dict.fromkeys(found))

    def _findings_by_role(self, lesson: Lesson) -> dict[str, list[str]]:
        """Each finding under one role: a tongue or a pulse under its own, unless it is a main finding."""
        roles: dict[str, str] = {}
        for role in _ROLES:
            for name in self._findings(lesson.words(role), HEADERS[role] if role in _ROLES[2:] else ""):
                kind = self.base.lexicon.findings[name].kind
                usual = ROLE_OF_KIND.get(kind, "lesser")
                roles.setdefault(name, "main" if role == "main" and kind != "disease" else usual)
        return {role: [name for name in roles if roles[name] == role] for role in (*_ROLES, "diseases")}

    def _new_entry(
        self, name: str, lines: dict[str, list[str]], entry: Syndrome | None
    ) -> dict[str, list[str]]:
        """The lines of a new entry. With no findings of its own, it takes those of the nearest name."""
        parsed = self.base.parse_name(name)
        if not lines["main"] and lines["lesser"]:
            lines |= {"main": lines["lesser"], "lesser": []}
        if not lines["main"]:
            nearest = entry or next(filter(None, map(self.base.find, self.table.similar(name))), None)
            if nearest is None or not parsed.nature:
                raise TcmsdError("{name} is a new name; give its findings under 主症.", name=name)
            inform(
                "{name} has no 主症, so it takes the findings of {nearest}.", name=name, nearest=nearest.name
            )
            own = {finding for words in lines.values() for finding in words}
            for role in _ROLES:
                lines[role] = lines[role] or [one for one in getattr(nearest, role) if one not in own]
        return lines | {"location": [*parsed.location], "nature": [*parsed.nature], "commonness": ["common"]}

    def _refuse_taken(self, name: str, aliases: Sequence[str], code: str) -> None:
        """Refuse a name, an alias or a code that belongs to another syndrome."""
        if code and not re.fullmatch(OWN_CODE, code):
            raise TcmsdError("{code} is no code; write it in letters and digits.", code=code)
        taught = {
            label_key(word): key.lstrip("+")
            for key, lines in self.names.items()
            for word in (
                key.lstrip("+"),
                *" ".join(lines.get(one, "") for one in ("aliases", "+aliases", "code")).split(),
            )
        }
        own = {name, *(term.name for term in self.table.named(name))}
        for word in filter(None, (name, *aliases, code)):
            entry, terms = self.base.find(word), self.table.named(word) or self.table.coded(word)
            owner = taught.get(label_key(word)) or next((one.name for one in (entry, *terms) if one), name)
            if owner not in own:
                raise TcmsdError("{word} already belongs to {owner}; leave it out.", word=word, owner=owner)
