"""The kinds of syndrome model, and how any of them is trained and opened."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, layer_folder, sha256
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.folder import read_folder
from tcmsd.knowledge.upgrading import as_layer
from tcmsd.language import tr
from tcmsd.models.base import SyndromeModel
from tcmsd.models.builtin import KnowledgeModel
from tcmsd.models.upgrading import open_model
from tcmsd.notices import warn
from tcmsd.records.given import Records, as_records
from tcmsd.records.record import Record, check_fields, fingerprint
from tcmsd.registry import Registry, chosen_settings

METHODS = Registry[SyndromeModel](
    SyndromeModel,
    {
        "hybrid": "tcmsd.models.hybrid:Hybrid",
        "knowledge": "tcmsd.models.builtin:KnowledgeModel",
        "svm": "tcmsd.models.baselines:Svm",
        "dt": "tcmsd.models.baselines:DecisionTree",
        "svm-bert": "tcmsd.models.neural.pooled:PooledSvm",
        "dt-bert": "tcmsd.models.neural.pooled:PooledTree",
        "bilstm": "tcmsd.models.neural.classical:BiLstm",
        "bigru": "tcmsd.models.neural.classical:BiGru",
        "cnn": "tcmsd.models.neural.classical:Cnn",
        "classification": "tcmsd.models.neural.finetuning:Classifier",
        "mrc": "tcmsd.models.neural.reader:Reader",
        "classification-paper": "tcmsd.models.neural.paper.classifier:PaperClassifier",
        "mrc-paper": "tcmsd.models.neural.paper.reader:PaperReader",
    },
)

Method = str | type[SyndromeModel]


def new_model(
    method: Method, fields: str | Sequence[str] | None, seed: int, **settings: Any
) -> SyndromeModel:
    """An untrained model. A setting of None takes the method's default."""
    kind = METHODS.find(method)
    chosen = chosen_settings(kind, settings)
    return kind(load_knowledge(), check_fields(fields or kind.default_fields), seed, chosen)


def fit(model: SyndromeModel, records: Iterable[Record], dev: Iterable[Record] = ()) -> SyndromeModel:
    labelled = [record for record in records if record.syndrome]
    model.label_counts = dict(sorted(Counter(record.syndrome for record in labelled).items()))
    model.labels = list(model.label_counts)
    if len(model.labels) < 2:
        raise TcmsdError(
            "Training needs two labels or more, and these records have {labels}; "
            "add records, or name the labels' column with --column syndrome=NAME.",
            labels=len(model.labels),
        )
    if not any(record.texts(model.fields) for record in labelled):
        raise TcmsdError(
            "No record has text in {fields}; "
            "choose other --fields, or name the column with --column {field}=NAME.",
            fields=", ".join(model.fields),
            field=model.fields[0],
        )
    model.provenance = {"fingerprint": fingerprint(labelled)}
    model.fit(labelled, [record for record in dev if record.syndrome])
    return model


def train(
    records: Records,
    *,
    method: Method = "hybrid",
    dev: Records = (),
    fields: str | Sequence[str] | None = None,
    seed: int = 0,
    **settings: Any,
) -> SyndromeModel:
    """Train a syndrome model on labelled records. `settings` are the method's own, such as `encoder`."""
    model = new_model(method, fields, seed, **settings)
    return fit(model, as_records(records, "text"), as_records(dev, "text", "syndrome"))


def load(folder: PathLike | None = None, *, method: Method | None = None) -> SyndromeModel:
    """Open a saved model, or the built-in knowledge. A model of your own class needs it as `method`."""
    if folder is None:
        return KnowledgeModel(load_knowledge(), KnowledgeModel.default_fields, 0, {})

    def build(manifest: dict[str, Any]) -> SyndromeModel:
        kind = METHODS.find_saved(folder, manifest["method"], method)
        model = kind(
            load_knowledge(Path(folder) / "knowledge"),
            check_fields(manifest["fields"]),
            manifest["seed"],
            manifest["settings"],
        )
        model.labels, model.label_counts = list(manifest["labels"]), dict(manifest["label_counts"])
        model.provenance = dict(manifest["data"])
        model.blanks_identifiers, model.saved_terms = manifest["blanks_identifiers"], manifest["terms"]
        model.saved_checksum = sha256(Path(folder) / store.MANIFEST)
        model.load_weights(Path(folder))
        return model

    model = open_model(Path(folder), build)
    if (own := read_folder(layer_folder())) and as_layer(own)[0] != model.knowledge.layer:
        warn(
            "Your knowledge in {layer} has changed since {folder} was trained; "
            "train it again to use the changes.",
            layer=layer_folder(),
            folder=folder,
        )
    if model.provenance.get("generated"):
        warn("{folder} was trained on generated records, so its answers mean nothing.", folder=folder)
    return model


def describe(folder: PathLike | None) -> str:
    """How a command's first line names its model."""
    return (
        tr("the model in {folder}", folder=folder)
        if folder
        else tr("the built-in knowledge (model-written, not clinically reviewed)")
    )
