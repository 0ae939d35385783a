"""scikit-learn's SVM and decision tree, kept as plain arrays: no pickle, and no scikit-learn to predict."""

from typing import TypeAlias

import numpy as np
from scipy import sparse

from tcmsd.metrics import softmax
from tcmsd.notices import rare_labels_allowed

Arrays = dict[str, np.ndarray]
Features: TypeAlias = np.ndarray | sparse.csr_array

# An SVM gives margins, not probabilities. This spreads them to a readable scale; it does not calibrate them.
MARGIN_SCALE = 4.0


def one_column_a_label(coefficients: np.ndarray, intercepts: np.ndarray) -> Arrays:
    """A linear model's arrays with a column for each label; for two, scikit-learn gives only one."""
    if len(intercepts) == 1:
        coefficients, intercepts = (
            np.vstack([-coefficients, coefficients]),
            np.hstack([-intercepts, intercepts]),
        )
    return {"weights": coefficients.T.astype(np.float32, order="C"), "bias": intercepts.astype(np.float32)}


def fit_svm(features: Features, targets: np.ndarray, seed: int) -> Arrays:
    from sklearn.svm import LinearSVC

    with rare_labels_allowed():
        svm = LinearSVC(random_state=seed).fit(features, targets)
    return one_column_a_label(svm.coef_, svm.intercept_)


def svm_scores(svm: Arrays, features: Features) -> np.ndarray:
    return softmax(MARGIN_SCALE * (features @ svm["weights"] + svm["bias"]))


def fit_tree(features: Features, targets: np.ndarray, seed: int) -> Arrays:
    from sklearn.tree import DecisionTreeClassifier

    with rare_labels_allowed():
        tree = DecisionTreeClassifier(random_state=seed).fit(features, targets).tree_
    arrays = {
        "left": tree.children_left,
        "right": tree.children_right,
        "feature": tree.feature,
        "threshold": tree.threshold,
        "shares": tree.value[:, 0].astype(np.float32),
    }
    return {name: np.array(array, order="C") for name, array in arrays.items()}


def tree_path(tree: Arrays, features: np.ndarray) -> list[int]:
    """The nodes from the root to one record's leaf."""
    path = [0]
    while tree["left"][node := path[-1]] >= 0:
        side = "left" if features[tree["feature"][node]] <= tree["threshold"][node] else "right"
        path.append(int(tree[side][node]))
    return path


def tree_scores(tree: Arrays, features: Features) -> np.ndarray:
    """Each record's label shares at its leaf, plus a trace of the nodes above to rank the other labels."""
    rows = []
    for index in range(features.shape[0]):
        row = features[index] if isinstance(features, np.ndarray) else features[[index]].toarray()[0]
        shares = tree["shares"][tree_path(tree, row)].astype(np.float64)
        rows.append((1 - 1e-6) * shares[-1] + 1e-6 * shares.mean(axis=0))
    return np.array(rows)
