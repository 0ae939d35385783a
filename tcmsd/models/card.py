"""The model card that is saved with a syndrome model."""

import html
import re
from collections.abc import Mapping
from typing import Any

from tcmsd.metrics import TRUSTED_ACCURACY


def escaped(value: object) -> str:
    """A user's text, such as a label, made to show as it is in Markdown: no tag, link or new table cell."""
    return re.sub(r"[\\`*_\[\]|]", r"\\\g<0>", html.escape(" ".join(str(value).split()), quote=False))


def model_card(manifest: Mapping[str, Any]) -> str:
    counts, data = manifest["label_counts"], manifest["data"]
    lines = [
        f"# A tcmsd syndrome model: {escaped(manifest['method'])}",
        "",
        "It ranks TCM syndromes for a clinical record: `tcmsd predict TEXT --model THIS_FOLDER`.",
        "It supports a clinician's judgement and gives no treatment advice. Its copy of the knowledge base,",
        "in `knowledge/`, is model-written and not clinically reviewed, unless its owner has revised it.",
        "",
        f"- Input fields: {', '.join(manifest['fields'])}",
        f"- Trained on {sum(counts.values()):,} records with {len(counts)} labels, seed {manifest['seed']}",
        f"- Ranks {len(manifest['labels'])} labels",
        *(f"- {name}: {escaped(value)}" for name, value in manifest["settings"].items()),
        "",
        "The terms of the training data apply: a model of TCM-SD is non-commercial (CC BY-NC-SA 4.0).",
        "Expect lower scores on another hospital's records.",
    ]
    if data.get("generated"):
        lines += ["", "**The training records were generated: this model and its scores mean nothing.**"]
    if data.get("dev"):
        lines += ["", "## Scores on dev", "", "| Metric | Value |", "|---|---|"]
        lines += [f"| {name} | {value:.3f} |" for name, value in data["dev"].items()]
    if share := data.get("left_out_share"):
        lines += [
            "",
            f"Dev lacks the labels of {share:.0%} of the records; with those counted, "
            f"accuracy is {data['dev_with_left_out']['accuracy']:.3f}.",
        ]
    if (threshold := data.get("threshold")) is not None:
        lines += [
            "",
            f"From a probability of {threshold:.3f}, accuracy on dev reached {TRUSTED_ACCURACY:.2f}.",
        ]
    if counts:
        lines += ["", "## Training labels", "", "| Label | Records |", "|---|---|"]
        commonest = sorted(counts, key=counts.get, reverse=True)
        lines += [f"| {escaped(label)} | {counts[label]} |" for label in commonest]
    return "\n".join(lines) + "\n"
