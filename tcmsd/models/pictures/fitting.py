"""Learn the weights of the findings from the knowledge itself: a softmax regression on drawn cases."""

import numpy as np

from tcmsd.models.pictures.drawing import draw_cases
from tcmsd.models.pictures.profiles import damping
from tcmsd.models.pictures.table import Table

CASES_A_PICTURE = 24
BATCH = 4096
LEARNING_RATE = 0.3
BREADTH = 0.15  # at the start, what each finding that a picture expects costs it


def fit_weights(table: Table, cases_a_picture: int = CASES_A_PICTURE) -> tuple[np.ndarray, np.ndarray]:
    """Weights, as findings by pictures, and biases. They start at naive Bayes, and take one pass of AdaGrad.

    Only the weights of listed findings move. They learn what tells a picture from its rivals, and to count
    once what comes together.
    """
    chances, background = table.likelihoods()
    weights = np.log(chances / background).T.astype(np.float32, order="C")
    bias = -BREADTH * table.listed.sum(axis=1)
    listed = np.nonzero(table.listed.T)
    random = np.random.default_rng(0)
    answers = random.permutation(np.repeat(np.arange(len(table.pictures)), cases_a_picture))
    cases = draw_cases(table.listed, answers, random)
    sizes = np.diff(cases.indptr)
    cases.data *= np.repeat(damping(sizes), sizes).astype(np.float32)

    weight_squares, bias_squares = 0.1, 0.1
    for start in range(0, len(answers), BATCH):
        batch, right = cases[start : start + BATCH], answers[start : start + BATCH]
        errors = batch @ weights
        errors += bias
        errors -= errors.max(axis=1, keepdims=True)
        np.exp(errors, out=errors)
        errors /= errors.sum(axis=1, keepdims=True)
        errors[np.arange(len(right)), right] -= 1
        weight_slopes, bias_slopes = (batch.T @ errors)[listed], errors.sum(axis=0)
        weight_squares, bias_squares = weight_squares + weight_slopes**2, bias_squares + bias_slopes**2
        weights[listed] -= LEARNING_RATE * weight_slopes / np.sqrt(weight_squares)
        bias -= LEARNING_RATE * bias_slopes / np.sqrt(bias_squares)
    return weights, bias
