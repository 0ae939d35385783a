"""A row's encoder: a published checkpoint, the user's own, or one that is pretrained for the table."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tcmsd import store
from tcmsd.files import PRETRAINED_FOLDER, scratch, sha256
from tcmsd.language import tr
from tcmsd.pretraining.run import pretrain
from tcmsd.records.record import Record, fingerprint
from tcmsd.records.writer import write_records
from tcmsd.training.encoders import DEFAULT_ENCODER

# The paper names the models but not their checkpoints, so these are our choice.
CHECKPOINTS = {
    "bert": DEFAULT_ENCODER,
    "distilbert": "distilbert/distilbert-base-multilingual-cased",
    "albert": "uer/albert-base-chinese-cluecorpussmall",
    "roberta": "hfl/chinese-roberta-wwm-ext",
}
# These two were pretrained on text that is not public. The like of each is found or made here.
ZY_BERT, TCM_BERT = "zy-bert", "tcm-bert"
BOOKS = "classics"


@dataclass(frozen=True)
class Source:
    name: str
    preset: str | None = None  # of the pretraining that it needs first

    def __str__(self) -> str:
        corpus = tr("the training records") if self.preset == TCM_BERT else tr("the {books}", books=BOOKS)
        if not self.preset:
            return self.name
        return tr("{name} after `pretrain --preset {preset}` on {corpus}", corpus=corpus, **vars(self))

    @property
    def weights(self) -> list[str]:
        """A folder's checksums, since it may be pretrained again under the same name."""
        return [sha256(file) for file in sorted(Path(self.name).glob("*.safetensors"))]

    def prepare(self, train: Sequence[Record], out: Path, seed: int) -> str:
        """The encoder's name or folder. One that is pretrained here is kept in `out`."""
        if not self.preset:
            return self.name
        given = repr([self.name, self.weights, seed, self.preset == TCM_BERT and fingerprint(train)])
        folder = out / f"{self.preset}-{hashlib.sha256(given.encode()).hexdigest()[:8]}"
        if not (folder / store.MANIFEST).is_file():
            with scratch(out) as work:
                corpus: Path | str = BOOKS
                if self.preset == TCM_BERT:
                    write_records(corpus := work / "train.jsonl", train)
                pretrain(corpus, folder, preset=self.preset, encoder=self.name, seed=seed)
        return str(folder)


def choose_source(kind: str, own: str, encoder: str | None) -> Source:
    """Choose a row's encoder: `own`, else `encoder` if this row's pretraining made it, else the default."""
    pretrained = encoder or (str(PRETRAINED_FOLDER) if _preset(str(PRETRAINED_FOLDER)) else "")
    fills = TCM_BERT if _preset(pretrained) == TCM_BERT else ZY_BERT
    given = own or (pretrained if kind == fills else "")
    if kind == TCM_BERT and _preset(given) != TCM_BERT:
        return Source(given or CHECKPOINTS["bert"], TCM_BERT)
    if kind == ZY_BERT and not given:
        return Source(CHECKPOINTS["bert"], "adapt")
    return Source(given or CHECKPOINTS[kind])


def _preset(name: str) -> str | None:
    if not (name and (Path(name) / store.MANIFEST).is_file()):
        return None
    return store.read_manifest(name, "encoder", "syndrome-model")["settings"].get("preset")
