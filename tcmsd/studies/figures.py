"""The plots of a study and of the report on findings, in shades of grey."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tcmsd.evaluation.html import new_plot
from tcmsd.language import tr

WIDTH = 6.2  # inches, between the margins of A4
IN_HEAT_MAP = 24  # findings


def shares(panels: Mapping[str, Mapping[str, int]], total: int, pale: Mapping[str, int] | None = None) -> Any:
    """A bar for each count, as a percentage of `total`. `pale` has the part of a count to draw lighter."""
    rows, most = max(map(len, panels.values())), max(max(one.values()) for one in panels.values())
    plot = new_plot(WIDTH, 0.8 + 0.2 * rows)
    for place, (title, counts) in enumerate(panels.items(), 1):
        axes = plot.add_subplot(1, len(panels), place)
        bars = axes.barh(range(len(counts)), [100 * count / total for count in counts.values()], color="0.4")
        if pale:
            axes.barh(range(len(counts)), [100 * pale[name] / total for name in counts], color="0.8")
        axes.bar_label(bars, [tr("n={count}", count=n) for n in counts.values()], padding=2, fontsize=8)
        _name_rows(axes, list(counts), rows)
        axes.set(title=title, xlabel=tr("Percentage of the records"), xlim=(0, 122 * most / total))
    return plot


def _name_rows(axes: Any, names: Sequence[str], rows: int = 1) -> None:
    axes.set_yticks(range(len(names)), [name if len(name) < 22 else name[:20] + "…" for name in names])
    axes.set_ylim(max(len(names), rows) - 0.4, -0.6)
    axes.spines[["top", "right"]].set_visible(False)


def telling_columns(grid: np.ndarray, overall: np.ndarray) -> list[int]:
    """The columns, most distinctive first: the rows take turns to pick the one furthest above `overall`."""
    return list(dict.fromkeys(np.argsort(overall - grid, axis=1, kind="stable").T.ravel().tolist()))


def heat_map(sizes: Mapping[str, int], names: Sequence[str], grid: np.ndarray) -> Any:
    """The shares of syndromes by findings. Each finding stands with the syndrome in which it is commonest."""
    order = np.argsort(grid.argmax(axis=0), kind="stable")
    names, grid = [names[column] for column in order], grid[:, order]
    labels = [f"{label}（n＝{size}）" for label, size in sizes.items()]
    plot = new_plot(WIDTH, 1.2 + 0.28 * len(labels))
    axes = plot.subplots()
    axes.pcolormesh(np.arange(len(names)), np.arange(len(labels)), grid, cmap="Greys", vmin=0, vmax=1)
    for row, column in np.argwhere(grid):
        share = grid[row, column]
        colour = "white" if share > 0.55 else "black"
        axes.text(column, row, f"{100 * share + 1e-9:.0f}", ha="center", va="center", size=6.5, color=colour)
    _name_rows(axes, labels)
    axes.set_xticks(range(len(names)), ["\n".join(name[:8]) for name in names])
    return plot


def network(rules: Sequence[Mapping[str, Any]]) -> Any:
    """Plot association rules as a graph on a circle, so that no names collide, with related ones adjacent."""
    import networkx as nx

    graph = nx.Graph((*rule["if"], *rule["then"]) for rule in rules)
    groups = nx.community.greedy_modularity_communities(graph)
    places = nx.circular_layout([name for group in groups for name in graph if name in group])
    plot = new_plot(WIDTH, min(4.6, 2.2 + 0.15 * len(graph)))
    axes, syndromes = plot.subplots(), {rule["then"][0] for rule in rules if rule["kind"] == "syndrome"}
    for rule in rules:
        start, end = places[rule["if"][0]], places[rule["then"][0]]
        bend = -0.5 * np.sign(np.linalg.det([start, end])) * np.linalg.norm(start + end) / 2  # inwards
        arrow = {"arrowstyle": "-|>", "connectionstyle": f"arc3,rad={bend}", "color": "0.35", "shrinkB": 6}
        axes.annotate("", end, start, arrowprops=arrow | {"lw": 2 * rule["lift"] / rules[0]["lift"]})
    for name, (x, y) in places.items():
        axes.plot(x, y, "o", ms=10, mec="black", color="black" if name in syndromes else "white", zorder=4)
        side = "left" if x > 0.1 else "right" if x < -0.1 else "center"
        axes.text(1.09 * x, 1.11 * y, name, ha=side, va="center")
    axes.set(xlim=(-1.6, 1.6), ylim=(-1.2, 1.2), aspect="equal")
    axes.set_axis_off()
    return plot


def dendrogram(linkage: np.ndarray, names: list[str], groups: int) -> Any:
    from scipy.cluster import hierarchy

    plot = new_plot(WIDTH, 0.8 + 0.18 * len(names))
    axes = plot.subplots()
    style = {"orientation": "right", "link_color_func": lambda _: "black", "leaf_font_size": 9}
    hierarchy.dendrogram(linkage, labels=names, ax=axes, **style)
    axes.axvline(linkage[-groups:, 2][:2].mean(), color="0.4", linestyle="--", linewidth=1)
    axes.set(xlabel="Jaccard 距离", ylim=axes.get_ylim()[::-1])
    axes.spines[["top", "right"]].set_visible(False)
    return plot


def scree(eigenvalues: np.ndarray, by_chance: np.ndarray) -> Any:
    plot = new_plot(WIDTH, 2.8)
    axes, places = plot.subplots(), range(1, len(eigenvalues) + 1)
    axes.plot(places, eigenvalues, "o-", color="black", markersize=4, label="实际数据")
    axes.plot(places, by_chance, "--", color="0.4", label="随机数据的第 95 百分位数")
    axes.set(xlabel="成分", ylabel="特征值", xticks=places)
    axes.legend(frameon=False)
    return plot
