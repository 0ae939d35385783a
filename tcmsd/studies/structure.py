"""Cluster and factor analysis of findings. Each gives a reason instead if the data are unsuitable."""

from dataclasses import dataclass, field, replace

import numpy as np
from scipy import stats
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform

FEWEST_FINDINGS, FEWEST_TO_CLUSTER, FEWEST_TO_FACTOR, RECORDS_PER_FINDING = 4, 30, 100, 5
LEAST_KMO, PERMUTATIONS = 0.6, 100


@dataclass
class Clusters:
    names: list[str]
    declined: str = ""
    linkage: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))
    groups: list[list[str]] = field(default_factory=list)
    silhouette: float = 0.0


@dataclass
class Factors:
    names: list[str]
    redundant: list[str]  # left out, since the other findings determine them
    declined: str = ""
    adequacy: dict[str, float] = field(default_factory=dict)  # KMO and Bartlett's test
    eigenvalues: np.ndarray = field(default_factory=lambda: np.empty(0))
    by_chance: np.ndarray = field(default_factory=lambda: np.empty(0))
    loadings: np.ndarray = field(default_factory=lambda: np.empty((0, 0)))  # findings by factors


def cluster(cells: np.ndarray, names: list[str]) -> Clusters:
    """Cluster findings by Jaccard distance and average linkage, cut at the best mean silhouette."""
    from sklearn.metrics import silhouette_score

    if len(names) < FEWEST_FINDINGS or len(cells) < FEWEST_TO_CLUSTER:
        return Clusters(names, _too_few(cells, FEWEST_TO_CLUSTER))
    distances = pdist(cells.T, "jaccard")
    linkage = hierarchy.linkage(distances, "average")
    cuts = [hierarchy.fcluster(linkage, count, "maxclust") for count in range(2, len(names) // 2 + 1)]
    if not (cuts := [cut for cut in cuts if cut.max() > 1]):
        return Clusters(names, "各条目之间的距离相同，无法分类")
    scores = [silhouette_score(squareform(distances), cut, metric="precomputed") for cut in cuts]
    best, leaves = cuts[np.argmax(scores)], hierarchy.leaves_list(linkage)
    groups = [[names[leaf] for leaf in leaves if best[leaf] == one] for one in dict.fromkeys(best[leaves])]
    return Clusters(names, "", linkage, groups, float(max(scores)))


def factor(cells: np.ndarray, names: list[str], seed: int) -> Factors:
    """Principal components of the correlations, as many as parallel analysis keeps, rotated by varimax."""
    covariances, kept = np.cov(cells.T) if len(names) > 1 else np.eye(1), list[int]()
    for i in range(len(names)):
        if np.linalg.eigvalsh(covariances[np.ix_([*kept, i], [*kept, i])])[0] > 1e-9:
            kept.append(i)
    cells, records, size = cells[:, kept], len(cells), len(kept)
    found = Factors([names[i] for i in kept], [name for i, name in enumerate(names) if i not in kept])
    needed = max(FEWEST_TO_FACTOR, RECORDS_PER_FINDING * size)
    if size < FEWEST_FINDINGS or records < needed:
        return replace(found, declined=_too_few(cells, needed))
    correlations = np.corrcoef(cells.T)
    values, vectors = (one[..., ::-1] for one in np.linalg.eigh(correlations))
    inverse, apart = np.linalg.inv(correlations), ~np.eye(size, dtype=bool)
    partial = inverse / np.sqrt(np.outer(inverse.diagonal(), inverse.diagonal()))
    kmo = float(1 / (1 + np.sum(partial[apart] ** 2) / np.sum(correlations[apart] ** 2)))
    chi2, df = float(-(records - 1 - (2 * size + 5) / 6) * np.log(values).sum()), size * (size - 1) // 2
    found.adequacy = {"kmo": kmo, "bartlett": chi2, "df": df, "p": float(stats.chi2.sf(chi2, df))}
    if kmo < LEAST_KMO or found.adequacy["p"] >= 0.05:
        reason = f"KMO 值低于 {LEAST_KMO}" if kmo < LEAST_KMO else "Bartlett 球形检验无统计学意义"
        return replace(found, declined=f"{reason}，条目间的共同成分太少")
    rng = np.random.default_rng(seed)
    shuffled = [np.linalg.eigvalsh(np.corrcoef(rng.permuted(cells.T, axis=1))) for _ in range(PERMUTATIONS)]
    by_chance = np.percentile(shuffled, 95, axis=0)[::-1]
    if not (count := int(np.argmin(values > by_chance))):
        return replace(found, declined="平行分析中没有特征值高于随机水平")
    loadings = varimax(vectors[:, :count] * np.sqrt(values[:count]))
    loadings = loadings[:, np.argsort(-np.sum(loadings**2, axis=0))]
    loadings *= np.sign(loadings[np.abs(loadings).argmax(axis=0), range(count)])
    order = np.lexsort((-np.abs(loadings).max(axis=1), np.abs(loadings).argmax(axis=1)))
    found.names = [found.names[i] for i in order]
    return replace(found, eigenvalues=values, by_chance=by_chance, loadings=loadings[order])


def varimax(loadings: np.ndarray) -> np.ndarray:
    """The loadings after varimax rotation, with Kaiser's normalization as in SPSS."""
    lengths = np.linalg.norm(loadings, axis=1, keepdims=True) + 1e-12
    rotated = unit = loadings / lengths
    for _ in range(1000):
        u, _, vt = np.linalg.svd(unit.T @ (rotated**3 - rotated * np.mean(rotated**2, axis=0)))
        rotated = unit @ u @ vt
    return rotated * lengths


def _too_few(cells: np.ndarray, needed: int) -> str:
    return f"至少需要 {FEWEST_FINDINGS} 个条目和 {needed} 例，现有 {cells.shape[1]} 个条目、{len(cells)} 例"
