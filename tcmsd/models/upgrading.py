"""Open a model saved with other knowledge than today's, and the models and runs of earlier releases."""

import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from tcmsd import resources, store
from tcmsd.files import PathLike
from tcmsd.knowledge.entries import Entry
from tcmsd.knowledge.folder import read_folder
from tcmsd.knowledge.upgrading import copy_tables
from tcmsd.language import tr
from tcmsd.notices import inform
from tcmsd.records.record import Record, fingerprint
from tcmsd.text.lexicon import KINDS
from tcmsd.text.sections import fold_field

if TYPE_CHECKING:
    from tcmsd.models.base import SyndromeModel

# The names of the findings and of the elements, in the order of the weights that a model learned for them.
Terms = Mapping[str, list[str]]

_TEXT = "咳嗽，痰黄，舌红苔黄，脉滑数"


def open_model(folder: Path, build: Callable[[dict[str, Any]], "SyndromeModel"]) -> "SyndromeModel":
    """The model that `build` makes of the folder's manifest, which it is given in today's format."""
    manifest = store.read_manifest(folder, "syndrome-model")
    if store.CHECKSUM in manifest:
        return build(_upgraded(folder, manifest))
    # Format 1 has no checksum, so a changed manifest shows only in that it does not fit the other files.
    with suppress(LookupError, TypeError, ValueError, AttributeError, RuntimeError, FileNotFoundError):
        if _scores_each_label(model := build(_upgraded(folder, manifest))):
            return model
    raise store.damaged(folder, tr("tcmsd.json does not fit the weights"))


def _upgraded(folder: Path, manifest: dict[str, Any]) -> dict[str, Any]:
    """The manifest as today's format has it. Before format 3, the terms were those of the model's copy."""
    if manifest["format_version"] >= 3:
        return manifest
    copy = copy_tables(read_folder(folder / "knowledge"))
    if store.CHECKSUM not in manifest and not _is_sound(folder, manifest, list(copy["syndromes"])):
        raise ValueError("the manifest was changed")
    findings = sorted(copy["findings"].values(), key=lambda one: KINDS.index(one.entries()["kind"].text()))
    elements = {*_elements(copy["syndromes"]), *_elements(copy["diseases"])} if copy["diseases"] else ()
    terms = {"findings": [one.name for one in findings], "elements": sorted(elements)}
    return {"blanks_identifiers": False, "terms": terms} | manifest


def hybrid_arrays(arrays: dict[str, np.ndarray], saved: Terms, today: Terms) -> dict[str, np.ndarray]:
    """A hybrid model's arrays, with each weight of a finding or an element moved to where that is today."""
    if "lean" in arrays and "habits" not in arrays:  # format 1, which trusts its training with every record
        # Its one weight for the knowledge stood for both of today's. The factor was set on dev cases.
        arrays |= {"habits": np.zeros(2), "lean": 0.75 * arrays["lean"], "lean_on_kin": arrays["lean"]}
        arrays["mix"] = arrays["mix"][arrays["trained"]]
    if "habits" in arrays:  # these three had other names up to format 2
        arrays["usual_familiarity"], arrays["names_several"] = arrays.pop("habits")[:, None]
        arrays["fit_scale"], arrays["lift_scale"] = arrays.pop("lean"), arrays.pop("lean_on_kin")
    if saved != today:
        grams, weights = len(arrays["idf"]), arrays["weights"]
        rows = dict(zip(_inputs(saved), weights[grams:], strict=True))
        unlearned = np.zeros_like(weights[0])
        arrays["weights"] = np.vstack([weights[:grams], [rows.get(one, unlearned) for one in _inputs(today)]])
    # Format 2 kept the knowledge's own weights too.
    return {name: array for name, array in arrays.items() if not name.startswith("picture_")}


def _scores_each_label(model: "SyndromeModel") -> bool:
    record = Record(syndrome=model.labels[0], **dict.fromkeys(model.fields, _TEXT))  # type: ignore[arg-type]
    return [len(row) for row in model.scores([record])] == [len(model.labels)]


def rare_records_of_run(out: Path, train: list[Record], rare: list[Record]) -> list[Record]:
    """The rare records to learn from. Format 1 learned from none, and its runs are finished likewise."""
    if rare and store.read_checkpoint(out).get("run", {}).get("data") == fingerprint(train):
        inform(
            "The unfinished run began without the {rare:,} rare records, and ends without them.",
            rare=len(rare),
        )
        return []
    return rare


def corpus_reader(out: PathLike, today: Callable[..., list[str]]) -> tuple[Callable[..., list[str]], dict]:
    """How the pretraining at `out` reads its text, and the note of that for its checkpoint.

    A run of format 1 is finished on the text as typed, since its vocabulary came from that.
    """
    begun = store.read_checkpoint(out).get("run", {})
    return (_as_typed, {}) if begun and not begun.get("folded") else (today, {"folded": True})


def remove_cached_corpora() -> None:
    """Up to format 2, pretraining left its tokens in the cache, where they spell out the text."""
    shutil.rmtree(resources.cache_folder() / "corpora", ignore_errors=True)


def _as_typed(given: Record | list[str]) -> list[str]:
    if not isinstance(given, Record):
        return given
    paragraphs = []
    for typed in given.texts().values():
        text = fold_field(typed)  # which blanks a diagnosis that was written into the text
        blanks = {place for place, letter in zip(text.offsets, text.folded, strict=True) if letter == " "}
        kept = "".join(" " if place in blanks else letter for place, letter in enumerate(typed))
        paragraphs.append(" ".join(kept.split()))
    return list(filter(None, paragraphs))


def _inputs(terms: Terms) -> list[tuple[str, str]]:
    findings = [(state, name) for state in ("present", "denied") for name in terms["findings"]]
    return findings + [("element", name) for name in terms["elements"]]


def _elements(entries: Mapping[str, Entry]) -> Iterator[str]:
    for name, entry in entries.items():
        if entry.has_entries:
            yield from _elements(entry.entries())
        elif name in ("location", "nature"):
            yield from entry.words()


def _is_sound(folder: Path, manifest: Mapping[str, Any], syndromes: list[str]) -> bool:
    """Whether a manifest of format 1, which has no checksum, agrees with its card and its own labels."""
    card, method, labels = folder / store.MODEL_CARD, manifest["method"], list(manifest["labels"])
    title = re.match(rb"# A tcmsd syndrome model: (\S+)\r?\n", card.read_bytes()) if card.is_file() else None
    if (title and title[1] != method.encode()) or len(set(labels)) < len(labels):
        return False
    if method == "knowledge":
        return sorted(labels) == sorted(syndromes)
    trained = sorted(manifest["label_counts"])
    is_own_class = ":" in method  # which may choose any labels
    return is_own_class or (labels[: len(trained)] == trained and set(labels[len(trained) :]) <= {*syndromes})
