"""Texts to teach the tagger: the written examples and notes, with other names, places and words in them."""

import random
import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import choice

import jieba

from fitting.name_inventor import EXAMPLES, Inventor
from tcmsd.text.folding import fold

MARKED = re.compile(r"(\{.*?\}|«.*?»)")  # a name stands in braces, and an address in angle quotes

_PERSON = re.compile(
    "患者|患儿|病人|家属|孩子|宝宝|老人|老公|老婆|父亲|母亲|儿子|女儿|(?<![其自])[我他她](?![院科们处人区])"
)
_DRUG = re.compile("口服|服用|注射|静滴|加用|停用|改用|使用|应用|吸入|外用|联合|予以|给予|予")
_DOSES = ("", "", "治疗", "片", "胶囊", "注射液", "10mg", " 1片 qd", " 口服", "静滴")
_HOSPITALS = ("医院", "人民医院", "中医院", "第一医院", "卫生院", "社区医院", "某医院", "某院", "诊所")
_BEFORE_NUMBERS = ("", "(", "电话", "手机:", "身份证号", "证件", "住院号", "住院", "卡号zy", "血压")
_STOPS = ("", "", "", ",", ",", "。", ":", " ", "、")
_words = cache(partial(jieba.lcut, HMM=False))


def _written(name: str) -> list[str]:
    lines = fold((EXAMPLES / name).read_text(encoding="utf-8")).splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Teacher:
    """Makes new marked texts for each pass."""

    def __init__(self, inventor: Inventor) -> None:
        self._new = inventor
        self._marked = _written("with_names.txt") + _written("with_addresses.txt") * 2
        self._without = _written("without_names.txt")

    def texts(self, notes: Sequence[str]) -> list[str]:
        """`notes` are clinical texts that name nobody."""
        clauses = [clause for note in notes for clause in re.split("[,。;:]", note) if clause]
        texts = [*self._from_examples(clauses), *self._from_notes(notes), *self._from_words(clauses)]
        random.shuffle(texts)
        return texts

    def _reworded(self, text: str, share: float) -> str:
        """With a share of its words replaced by others of the same part of speech."""
        new, words = self._new, _words(text).copy()
        for at, word in enumerate(words):
            if random.random() < share and word in new.words:
                urn = new.of_tag.get(new.words[word][1])
                words[at] = choice(new.roles) if word in new.roles else urn() if urn else word
        return "".join(words)

    def _varied(self, line: str, share: float, nobody: bool = False) -> str:
        """The example with other names and addresses in it, or with `nobody` named."""
        new, pieces = self._new, MARKED.split(line)
        for at, piece in enumerate(pieces):
            if at % 2 == 0:
                pieces[at] = self._reworded(piece, share)
            elif piece[0] == "«":
                pieces[at] = choice(("家", "外地", "当地", "附近", "")) if nobody else f"«{new.address()}»"
            elif nobody:
                pieces[at] = choice((choice(new.roles), "患者", "他", "她", "", "*" * (len(piece) - 2)))
            elif len(piece) == 3 or piece[-2] in "某x氏":
                pieces[at] = "{" + new.surname() + piece[2:]
            elif piece[1:-1] not in new.compound and not piece.isascii():
                pieces[at] = f"{{{new.name()}}}"
        return "".join(pieces)

    def _from_examples(self, clauses: Sequence[str]) -> Iterator[str]:
        for line in self._marked:
            yield line if random.random() < 0.25 else self._varied(line, 0)
            yield self._varied(line, 0.35)
            yield self._varied(line, 0.1, nobody=True)
            # What stands before one name, and what follows another; or the example within a note.
            first, second = (MARKED.split(self._varied(one, 0.15)) for one in (line, choice(self._marked)))
            if first[1][0] == second[1][0] and min(len(first[1]), len(second[1])) > 3:
                yield "".join(first[:2] + second[2:])
            else:
                yield choice(clauses) + choice(",,。 ") + "".join(first) + "," + choice(clauses)
        for line in self._without:
            yield choice(("", "", "", "患者", "患儿", "其母")) + line
            yield self._reworded(line, 0.2)
            yield "".join(choice(re.split("(?<=[,、])", one)) for one in random.sample(self._without, 3))

    def _from_notes(self, notes: Sequence[str]) -> Iterator[str]:
        new = self._new
        for note in notes:
            yield self._reworded(note, choice((0, 0.15)))
            if re.match("[男女]性?,", note):
                yield f"{{{new.name()}}},{note[:12]}"
            # A name can stand wherever a note has a word for a person, or follow that word.
            for person in list(_PERSON.finditer(note))[:2]:
                before, after = note[: person.start()][-8:], note[person.end() :][:10]
                yield f"{before}{choice(('', person[0].strip('我他她')))}{{{new.name()}}}{after}"
            for drug in _DRUG.finditer(note):
                names, dose = [*random.sample(new.medicines, 3), new.sound(3), new.given(3)], choice(_DOSES)
                listed = "、".join(name + dose for name in random.sample(names, random.randint(1, 3)))
                yield note[: drug.end()][-8:] + listed

    def _from_words(self, clauses: Sequence[str]) -> Iterator[str]:
        """Real texts have words that ours lack, so any words of the dictionary stand around a name."""
        new = self._new

        def words() -> str:
            return choice((choice(clauses)[:10], new.word(random.randint(1, 4)), ""))

        def among_words(middle: str) -> str:
            return words() + choice(_STOPS) + middle + choice(_STOPS) + words()

        for _ in range(len(self._marked) // 2):
            yield among_words(f"{{{new.name(plain=True)}}}")
            yield among_words(new.like_name() + new.word(2))
            dates = choice(("{}", "{}", "于{}", "({})", "{}至{}", "{}、{}", "{}行", "{}查", "{}予"))
            yield among_words(dates.format(new.figures(), new.figures()))
        for _ in range(len(self._marked) // 4):
            yield f"{words()}{choice(new.roles)}{{{new.name()}}}{choice(_STOPS)}{choice(clauses)}"
            yield f"{words()}{choice(new.roles)}{choice(_STOPS)}{choice(clauses)}"
            yield among_words(f"«{new.address()}»")
            hospital = "".join(new.region()[-2:]) + choice(_HOSPITALS)
            yield among_words(choice(("于", "至", "在", "就诊于", "转", "到")) + hospital)
            whose = choice(("", f"{{{new.name(plain=True)}}}", f"{{{new.name(plain=True)}}},"))
            yield among_words(whose + choice(_BEFORE_NUMBERS) + new.number())
            # The cells of a table.
            yield choice((f"{{{new.name(plain=True)}}}", f"«{new.address()}»", new.word(), choice(clauses)))
            herb = choice(new.look_alikes)
            yield choice(new.look_alikes + new.medicines) + choice(("", "", "10g", "、" + herb))
