import random

import numpy as np
import pytest
from rank_bm25 import BM25Plus
from sklearn.feature_extraction.text import TfidfVectorizer

from tcmsd.errors import TcmsdError
from tcmsd.retrieval.ranking import RANKINGS, Index


def texts(count, seed, alphabet="abcdefghijklmnop"):
    rng = random.Random(seed)
    return [rng.choices(alphabet, k=rng.randrange(12)) for _ in range(count)]


DOCUMENTS, QUERIES = texts(60, 0), texts(200, 1, "abcdefghxyz")


def test_bm25_scores_equal_the_librarys():
    library = BM25Plus(DOCUMENTS, delta=0)
    assert np.allclose(Index(DOCUMENTS).scores(QUERIES), [library.get_scores(query) for query in QUERIES])


def test_tfidf_scores_equal_scikit_learns_cosines():
    vectorizer = TfidfVectorizer(analyzer=list).fit(DOCUMENTS)
    cosines = vectorizer.transform(QUERIES) @ vectorizer.transform(DOCUMENTS).T
    assert np.allclose(Index(DOCUMENTS, "tfidf").scores(QUERIES), cosines.toarray())


def test_the_best_are_the_highest_scores_in_order():
    index = Index(DOCUMENTS)
    for scores, hits in zip(index.scores(QUERIES), index.best(QUERIES, 3), strict=True):
        assert [row for row, _ in hits] == [r for r in np.argsort(-scores, kind="stable")[:3] if scores[r]]


@pytest.mark.parametrize("method", RANKINGS)
def test_two_documents_rank_sensibly(method):
    index = Index([["头晕", "耳鸣"], ["头晕", "咳嗽"]], method)
    (both, one, none) = index.best([["头晕", "咳嗽"], ["耳鸣"], ["腹胀"]], 5)
    assert ([row for row, _ in both], [row for row, _ in one], none) == ([1, 0], [0], [])
    assert index.matches(["头晕", "咳嗽"], 1) == ["咳嗽", "头晕"]


@pytest.mark.parametrize("method", RANKINGS)
def test_a_term_that_every_document_has_still_counts_for_it(method):
    (hits,) = Index([["咳嗽", "痰白", "胸闷"], ["咳嗽", "咳嗽"], ["咳嗽", "头晕"]], method).best(
        [["咳嗽"]], 5
    )
    assert [row for row, _ in hits] == [1, 2, 0]


def test_documents_without_terms_are_refused():
    with pytest.raises(TcmsdError, match="no text to search"):
        Index([[], []])
