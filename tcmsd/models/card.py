"""The model card that is saved with a syndrome model."""

import html
import re
from collections.abc import Mapping
from typing import Any

from tcmsd.language import tr
from tcmsd.metrics import TRUSTED_ACCURACY


def escaped(value: object) -> str:
    """A user's text, such as a label, made to show as it is in Markdown: no tag, link or new table cell."""
    return re.sub(r"[\\`*_\[\]|]", r"\\\g<0>", html.escape(" ".join(str(value).split()), quote=False))


def model_card(manifest: Mapping[str, Any]) -> str:
    counts, data = manifest["label_counts"], manifest["data"]
    lines = [
        tr("# A tcmsd syndrome model: {method}", method=escaped(manifest["method"])),
        "",
        tr("It ranks TCM syndromes for a clinical record: `tcmsd predict TEXT --model THIS_FOLDER`."),
        tr(
            "It supports a clinician's judgement and gives no treatment advice. "
            "It uses the installed knowledge,\nwhich is model-written and not clinically reviewed, "
            "with its owner's layer in `knowledge/`."
        ),
        "",
        tr("- Input fields: {fields}", fields=", ".join(manifest["fields"])),
        tr(
            "- Trained on {count:,} records with {labels} labels, seed {seed}",
            count=sum(counts.values()),
            labels=len(counts),
            seed=manifest["seed"],
        ),
        tr("- Ranks {labels} labels", labels=len(manifest["labels"])),
        *(f"- {name}: {escaped(value)}" for name, value in manifest["settings"].items()),
        "",
        tr("The terms of the training data apply: a model of TCM-SD is non-commercial (CC BY-NC-SA 4.0)."),
        tr("Expect lower scores on another hospital's records."),
    ]
    if data.get("generated"):
        lines += ["", tr("**The training records were generated: this model and its scores mean nothing.**")]
    if data.get("dev"):
        lines += ["", tr("## Scores on dev"), "", tr("| Metric | Value |"), "|---|---|"]
        lines += [f"| {name} | {value:.3f} |" for name, value in data["dev"].items()]
    if share := data.get("left_out_share"):
        lines += [
            "",
            tr(
                "Dev lacks the labels of {share:.0%} of the records; "
                "with those counted, accuracy is {accuracy:.3f}.",
                share=share,
                accuracy=data["dev_with_left_out"]["accuracy"],
            ),
        ]
    if (threshold := data.get("threshold")) is not None:
        lines += [
            "",
            tr(
                "From a probability of {threshold:.3f}, accuracy on dev reached {trusted_accuracy:.2f}.",
                threshold=threshold,
                trusted_accuracy=TRUSTED_ACCURACY,
            ),
        ]
    if counts:
        lines += ["", tr("## Training labels"), "", tr("| Label | Records |"), "|---|---|"]
        commonest = sorted(counts, key=counts.get, reverse=True)
        lines += [f"| {escaped(label)} | {counts[label]} |" for label in commonest]
    return "\n".join(lines) + "\n"
