from itertools import pairwise

import pytest

from tcmsd.pretraining.vocabulary import dictionary_terms
from tcmsd.text.words import Segmenter


@pytest.fixture(scope="module")
def segmenter():
    return Segmenter(dictionary_terms())


def words(segmenter, text):
    return [text[start:end] for start, end in pairwise([*segmenter.word_starts(text), len(text)])]


@pytest.mark.parametrize("term", ["阴虚阳亢证", "五心烦热", "陰虛陽亢證", "面色㿠白"])
def test_a_term_stays_whole(segmenter, term):
    assert term in words(segmenter, f"此为{term}，已有三年。")


def test_latin_letters_and_digits_are_never_divided(segmenter):
    assert {"ＣＴ", "HbA1c"} <= set(words(segmenter, "查ＣＴ及HbA1c正常"))


def test_tokens_are_aligned_by_their_offsets(segmenter):
    # 𠀀 and 五心烦热, then hb ##a1c
    spans = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (6, 8), (8, 11)]
    begins = segmenter.begins_word("𠀀五心烦热 HbA1c", spans)
    assert begins.tolist() == [True, True, False, False, False, True, False]
