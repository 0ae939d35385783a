"""A corpus's text without its repeats, in a temporary database so that memory does not grow with it."""

import hashlib
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator

from tcmsd.pretraining.sources import Chapter
from tcmsd.text.folding import fold

SHORTEST_REPEAT = 12  # in letters; a shorter sentence is a repeat only together with what precedes it
HELD_OUT_SHARE = 0.05
MOST_HELD_OUT_CHARACTERS = 500_000

_SENTENCE = re.compile(r"[^。！？；!?]*[。！？；!?]+[”’」』）)]*|.+")
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Passages:
    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # with no name, it is deleted when it is closed
        self._database.executescript("""
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            CREATE TABLE seen (digest INTEGER PRIMARY KEY);
            CREATE TABLE chapters (document INTEGER, size INTEGER, text TEXT, is_record INTEGER);
            CREATE INDEX by_document ON chapters (document, size);
            CREATE TABLE held_out (document INTEGER PRIMARY KEY);
        """)
        self._chapters = 0
        self.characters = 0
        self.repeated_characters = 0

    def add(self, chapter: Chapter) -> None:
        kept, letters = [], ""
        for paragraph in chapter.paragraphs:
            for sentence in _SENTENCE.findall(paragraph):
                # Books that quote each other differ in punctuation.
                own = _NOT_A_LETTER.sub("", fold(sentence))
                letters = (letters + own)[-max(len(own), SHORTEST_REPEAT) :]
                if self._database.execute(
                    "INSERT OR IGNORE INTO seen VALUES (?)", [_digest(letters)]
                ).rowcount:
                    kept.append(sentence)
                    self.characters += len(sentence)
                else:
                    self.repeated_characters += len(sentence)
            kept.append("\n")
        if text := "".join(kept).strip():
            self._chapters += 1
            # One patient's records are one document. The digest also puts documents in a random order.
            document = _digest(f"patient {chapter.patient}" if chapter.patient else f"{self._chapters}")
            row = [document, len(text), text, chapter.is_record]
            self._database.execute("INSERT INTO chapters VALUES (?, ?, ?, ?)", row)

    def hold_out(self) -> None:
        """Choose whole documents to hold out, skipping any that is too large a share of the text."""
        wanted = min(HELD_OUT_SHARE * self.characters, MOST_HELD_OUT_CHARACTERS)
        query = "SELECT document, SUM(size) FROM chapters GROUP BY document"
        for most in (2 * wanted, self.characters / 2):
            taken = 0
            for document, size in self._database.execute(query):
                if taken < wanted and taken + size <= most:
                    self._database.execute("INSERT INTO held_out VALUES (?)", [document])
                    taken += size
            if taken:
                return

    def texts(self, held_out: bool) -> Iterator[str]:
        query = "SELECT text FROM chapters WHERE (document IN held_out) = ? ORDER BY rowid"
        return (text for (text,) in self._database.execute(query, [held_out]))

    def size(self, held_out: bool) -> int:
        query = "SELECT TOTAL(size) FROM chapters WHERE (document IN held_out) = ?"
        return int(self._database.execute(query, [held_out]).fetchone()[0])

    def character_counts(self) -> Counter[str]:
        """How often each character occurs in the training text."""
        counts: Counter[str] = Counter()
        for text in self.texts(held_out=False):
            counts.update(text)
        return counts

    def shared_characters(self) -> set[str]:
        """The characters that occur in a book, or in the records of more than one patient."""
        shared: set[str] = set()
        owners: dict[str, int] = {}
        for document, text, is_record in self._database.execute(
            "SELECT document, text, is_record FROM chapters"
        ):
            for character in set(text) - shared:
                if not is_record or owners.setdefault(character, document) != document:
                    shared.add(character)
        return shared

    def close(self) -> None:
        self._database.close()


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)
