"""Cases drawn from the pictures, to learn from. A score on them is no result."""

import numpy as np
from scipy import sparse

FULLNESS = (0.5, 1.5)  # a case has this many times the findings that its picture's chances give
MOST_OF_A_SECOND = 1.0  # and up to this share of some other picture's


def draw_cases(chances: np.ndarray, pictures: np.ndarray, random: np.random.Generator) -> sparse.csr_array:
    """A row for each of `pictures`, which are rows of `chances`, with 1 for each of its findings."""
    listed = sparse.csr_array(chances)

    def findings(rows: np.ndarray, shares: np.ndarray) -> sparse.csr_array:
        drawn = listed[rows]
        limits = drawn.data * np.repeat(shares, np.diff(drawn.indptr))
        drawn.data = (random.random(drawn.nnz) < limits).astype(np.float32)
        return drawn

    count = len(pictures)
    cases = findings(pictures, random.uniform(*FULLNESS, count))
    cases += findings(random.integers(len(chances), size=count), random.uniform(0, MOST_OF_A_SECOND, count))
    cases.eliminate_zeros()
    cases.data[:] = 1
    return cases
