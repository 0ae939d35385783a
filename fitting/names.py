"""Fit the tagger of names and addresses: `python -m fitting.names`."""

import hashlib
import math
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fitting.name_examples import MARKED, Teacher
from fitting.name_inventor import EXAMPLES, Inventor
from fitting.network import as_file, train
from tcmsd.files import bundled
from tcmsd.privacy.tagger import DILATIONS, FAMILIARITIES, KINDS, REACH, WEIGHTS, Vocabulary
from tcmsd.text.folding import fold

_WIDTHS = {"narrow": 16, "wide": 64}
_STEPS, _BATCH, _RATE, _DECAY, _DROPOUT, _UNKNOWN = 12_000, 3000, 6e-3, 0.1, 0.2, 0.02
_FOLDS, _NOTES = 3, 4000  # each pass takes so many notes from one fold
_PLAIN = str.maketrans("\t", "|", "{}«»")  # folding would turn a tab into a space
_PLACEHOLDER = re.compile("(?<!在|于|至|到)某|xx")  # as in 王某, which is masked like a name
# The place of a pair in the commonest word that has it, or the part of speech of the word that it is.
_USES = ("", "first", "inner", "last", "place", "ns", "nr", "n", "v", "a", "d", "t", "other")
_FREQUENCIES = 5


class Network(nn.Module):
    """`Tagger._chances`, before its softmax."""

    def __init__(self, characters: int, width: int, dilations: Sequence[int]) -> None:
        super().__init__()
        self.dilations = dilations
        self.characters = nn.Parameter(0.1 * torch.randn(characters + 1, width))
        self.classes = nn.Parameter(torch.zeros(len(_USES) * _FREQUENCIES * FAMILIARITIES, width))
        self.layers = nn.ParameterList(torch.randn(3, width, width) / (3 * width) ** 0.5 for _ in dilations)
        self.shifts = nn.ParameterList(torch.zeros(width) for _ in dilations)
        self.tags = nn.Linear(width, 1 + len(KINDS))
        self._masks = (torch.rand(1 << 12, width) > _DROPOUT) / (1 - _DROPOUT)

    def forward(self, rows: Tensor, classes: Tensor) -> Tensor:
        hidden = functional.embedding(rows, self.characters) + functional.embedding(classes, self.classes)
        hidden = hidden * self._masks[torch.randint(len(self._masks), rows.shape)]
        for (before, here, after), shift, reach in zip(self.layers, self.shifts, self.dilations, strict=True):
            change = torch.addmm(shift, hidden[reach:-reach], here)
            change = change.addmm(hidden[: -2 * reach], before).addmm(hidden[2 * reach :], after)
            hidden = hidden[reach:-reach] + change.relu()
        return self.tags(hidden)


def sources_digest() -> str:
    """Of what the weights must match. The knowledge may grow meanwhile, since it is only a sample of text."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.iterdir()))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    paths = sorted(path for kind in ("yaml", "tsv") for path in bundled("knowledge").rglob(f"*.{kind}"))
    text = fold("\n".join(path.read_text("utf-8") for path in paths).translate(_PLAIN))
    lines = [line for line in dict.fromkeys(text.splitlines()) if not _PLACEHOLDER.search(line)]
    notes = [note for line in lines if "|" in line and len(note := line.rpartition("|")[2]) > 3]
    inventor = Inventor()
    teacher, uses = Teacher(inventor), _uses(inventor.words)
    counts = _pairs([*lines, *(inventor.look_alikes + inventor.medicines) * 3])
    seen = Counter("".join(text for _ in range(6) for text in teacher.texts(random.sample(notes, _NOTES))))
    characters = "\n" + "".join(sorted(one for one in seen if seen[one] > 2 and ord(one) < 0xFFFF))
    # A note serves as an example only where its pairs are not counted as known too.
    folds = [notes[at::_FOLDS] for at in range(_FOLDS)]
    vocabularies = [Vocabulary(characters, *_classes(counts - _pairs(one), uses)) for one in folds]
    networks = nn.ModuleDict(
        {name: Network(len(characters), _WIDTHS[name], DILATIONS[name]) for name in _WIDTHS}
    )

    def losses() -> Iterator[Tensor]:
        at = random.randrange(_FOLDS)
        text, tags = _laid_out(teacher.texts(random.sample(folds[at], _NOTES)))
        rows, classes = (torch.from_numpy(one.astype(np.int64)) for one in vocabularies[at].look_up(text))
        rows *= torch.rand(len(rows)) > _UNKNOWN
        for start in range(REACH, len(rows) - _BATCH - REACH, _BATCH):
            spans = {
                name: slice(start - sum(one), start + _BATCH + sum(one)) for name, one in DILATIONS.items()
            }
            scores = torch.cat([networks[name](rows[span], classes[span]) for name, span in spans.items()])
            yield functional.cross_entropy(scores, tags[start : start + _BATCH].repeat(len(spans)))

    train(networks, losses, _STEPS, _RATE, _DECAY)
    pairs, classes = map(torch.from_numpy, _classes(counts, uses))
    in_notes = Counter("".join(notes))
    facts = {
        "characters": characters,
        "surnames": "".join(one for one in inventor.surnames if in_notes[one] < in_notes.total() / 20_000),
        "sources": sources_digest(),
    }
    WEIGHTS.write_bytes(as_file({**networks.state_dict(), "pairs": pairs, "classes": classes}, facts))


def _pairs(lines: Iterable[str]) -> Counter[str]:
    return Counter(re.findall("(?=([㐀-鿿]{2}))", "\n".join(lines)))


def _uses(words: Mapping[str, tuple[int, str]]) -> dict[str, int]:
    """For each pair within the dictionary's words, a number for how it is used there, and how often."""
    counts: Counter[str] = Counter()
    uses = {}
    for word, (count, tag) in sorted(words.items(), key=lambda entry: entry[1]):
        for at in range(len(word) - 1 if count > 3 or len(word) == 2 or tag == "ns" else 0):
            counts[word[at : at + 2]] += count
            if len(word) == 2:
                uses[word] = next((one for one in (tag[:2], tag[0]) if one in _USES), "other")
            else:
                place = "first" if at == 0 else "last" if at == len(word) - 2 else "inner"
                uses[word[at : at + 2]] = "place" if tag == "ns" else place
    return {
        pair: _USES.index(use) * _FREQUENCIES + min(int(math.log(counts[pair], 7)), _FREQUENCIES - 1)
        for pair, use in uses.items()
    }


def _classes(counts: Counter[str], uses: Mapping[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """The codes of the pairs in order, and the class of each."""
    pairs = sorted({*counts, *uses})
    levels = (min(math.ceil(math.log(counts[pair] + 1, 3)), FAMILIARITIES - 1) for pair in pairs)
    classes = [uses.get(pair, 0) * FAMILIARITIES + level for pair, level in zip(pairs, levels, strict=True)]
    return np.array([ord(one) << 16 | ord(other) for one, other in pairs], np.uint32), np.array(
        classes, np.uint16
    )


def _laid_out(marked: Iterable[str]) -> tuple[str, Tensor]:
    """The texts end to end without their marks, and each character's tag."""
    pieces = MARKED.split("".join(one + "\n" * random.choice((1, 2, 4, REACH)) for one in marked))
    tags = [1 + (piece[0] == "«") if at % 2 else 0 for at, piece in enumerate(pieces)]
    pieces[1::2] = [piece[1:-1] for piece in pieces[1::2]]
    return "".join(pieces), torch.from_numpy(np.repeat(tags, list(map(len, pieces))))


if __name__ == "__main__":
    main()
