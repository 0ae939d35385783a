"""How much a question is expected to tell about the diagnosis."""

import numpy as np


def expected_information(beliefs: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """Each question's information gain in bits: its answer's entropy, less that given the diagnosis.

    `beliefs` is (diagnoses,) or (patients, diagnoses). `chances` is (answers, diagnoses, questions), such as
    `np.stack([yes, 1 - yes])`. An answer that will not be taken as evidence is left out of it.
    """
    answer_entropy = _entropy_terms(beliefs @ chances).sum(axis=0)
    return np.maximum(answer_entropy - beliefs @ _entropy_terms(chances).sum(axis=0), 0)


def _entropy_terms(chances: np.ndarray) -> np.ndarray:
    return -chances * np.log2(np.maximum(chances, 1e-30))
