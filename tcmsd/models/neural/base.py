"""What every model with a network does alike: check its settings, open an encoder, resume, save and load."""

import hashlib
import math
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import torch
from safetensors.torch import load_file, save_file

from tcmsd.datasets.splitting import hold_out
from tcmsd.errors import TcmsdError
from tcmsd.files import PRETRAINED_FOLDER, refuse_overwriting
from tcmsd.models.doc_model import DocModel
from tcmsd.models.neural.passages import Passage, at_once, collate
from tcmsd.models.training import DEV_SHARE
from tcmsd.notices import inform
from tcmsd.records.record import Record
from tcmsd.store import MANIFEST, WEIGHTS
from tcmsd.training import devices, loop
from tcmsd.training.checkpoints import Checkpoint
from tcmsd.training.encoders import DEFAULT_ENCODER, Encoder, load_encoder
from tcmsd.training.plan import Plan, shuffled

_LEAST = {"max_length": 64, "layers": 1, "frozen_layers": 0, "epochs": 1, "batch_size": 1, "lessons": 0}


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Draw a module's first weights from this seed, and leave torch's own generator as it was."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        yield


class NetworkModel(DocModel):
    default_fields: ClassVar[tuple[str, ...]] = ("complaint", "history")  # the paper's input
    refits = False  # dev chooses its epoch, and a second run would take as long as the first
    tokenizer: Any
    network: Any  # a module with a `body`, whose `encoder` is saved as `transformers` saves it

    def __init__(self, *arguments: Any, **named: Any):
        super().__init__(*arguments, **named)
        _check_numbers(self.settings)

    def take_encoder(self) -> Encoder:
        """Open the encoder: that in the settings, else the one that `pretrain` wrote, else Chinese BERT."""
        default = PRETRAINED_FOLDER if (PRETRAINED_FOLDER / MANIFEST).is_file() else DEFAULT_ENCODER
        name = self.settings["encoder"] = str(self.settings["encoder"] or default)
        encoder = self.open_encoder(name)
        inform("Encoder: {name}.", name=name)
        return encoder

    def open_encoder(self, name: str | Path) -> Encoder:
        if self.out:
            refuse_overwriting(name, self.out)
        with seeded(self.seed):  # a pooler that the checkpoint lacks is filled at random
            encoder = load_encoder(name)
        self.tokenizer = tokenizer = encoder.tokenizer
        if None in (tokenizer.cls_token_id, tokenizer.sep_token_id) or not tokenizer.is_fast:
            raise TcmsdError("{name} has no [CLS] and [SEP] tokens; choose a BERT-like --encoder.", name=name)
        return encoder

    def with_dev(
        self, records: Sequence[Record], dev: Sequence[Record]
    ) -> tuple[Sequence[Record], Sequence[Record]]:
        return (records, dev) if dev else hold_out(records, DEV_SHARE, self.seed)

    def place(self, network: Any) -> None:
        self.network = network.to(devices.device()).eval()

    def run_epochs(self, train: Sequence[Passage], evaluate: Callable[[], float] | None, **own: Any) -> None:
        """Train, and keep the epoch that `evaluate` scores highest. `own` are more fields of the `Plan`."""
        epochs, batch_size = self.settings["epochs"], min(self.settings["batch_size"], len(train))
        steps = math.ceil(len(train) / batch_size)
        plan = Plan(
            steps=epochs * steps,
            learning_rate=self.settings["learning_rate"],
            micro_batch_size=at_once(train),
            evaluate_every=steps,
            seed=self.seed,
            **own,
        )
        order = shuffled(len(train), batch_size, self.seed)
        history = loop.fit(
            self.network,
            plan,
            lambda step: [train[index] for _, index in order(step)],
            lambda part: collate(part, self.tokenizer.pad_token_id),
            evaluate=evaluate,
            checkpoint=self.checkpoint(),
        )
        if evaluate:
            inform(
                "Kept epoch {kept} of {epochs}, the best on dev.",
                kept=history.kept_step // steps,
                epochs=epochs,
            )

    def checkpoint(self) -> Checkpoint | None:
        if self.out is None:
            return None
        weights = hashlib.sha256()
        for values in self.network.body.parameters():
            weights.update(values.detach().flatten()[-256:].cpu().numpy().tobytes())
        # The records and not their tokens, which follow the lexicon, so that a run resumes after an upgrade.
        run = {"method": self.method, "fields": self.fields, "data": self.provenance["fingerprint"]}
        return Checkpoint(self.out, run | {"encoder weights": weights.hexdigest()} | self.settings)

    def save_weights(self, folder: Path) -> None:
        state = self.network.state_dict()
        own = {name: state[name].cpu().contiguous() for name in state if not name.startswith("body.encoder.")}
        save_file(own, folder / WEIGHTS)
        self.save_encoder(folder)

    def load_weights(self, folder: Path) -> None:
        weights = load_file(folder / WEIGHTS)
        network = self.rebuild(folder, weights)
        network.load_state_dict(network.state_dict() | weights)
        self.place(network)

    def save_encoder(self, folder: Path) -> None:
        """Write the files of `transformers` that `rebuild` needs."""
        Encoder(self.network.body.encoder, self.tokenizer).save(folder)

    @abstractmethod
    def rebuild(self, folder: Path, weights: dict[str, torch.Tensor]) -> Any:
        """A network of the saved one's shape."""


def _check_numbers(settings: dict[str, Any]) -> None:
    for name, value in settings.items():
        flag, least = "--" + name.replace("_", "-"), _LEAST.get(name)
        if least is not None and value is not None and not (isinstance(value, int) and value >= least):
            raise TcmsdError(
                "{name} is {value!r}; give a whole number from {least} up.",
                name=flag,
                value=value,
                least=least,
            )
        if name in ("minutes", "learning_rate") and not (
            isinstance(value, int | float) and 0 < value < math.inf
        ):
            raise TcmsdError("{name} is {value!r}; give a number above 0.", name=flag, value=value)
