"""Models whose body is a whole encoder, and how one is fine-tuned within a budget."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from torch import Tensor

from tcmsd.language import tr
from tcmsd.models.neural.budget import DEFAULT_MINUTES, MOST_FOR_HEAD, Budget, choose_budget
from tcmsd.models.neural.encoder_body import EncoderBody
from tcmsd.models.neural.heads import Head, LabelHead
from tcmsd.models.neural.model import NeuralModel
from tcmsd.models.neural.network import Network
from tcmsd.models.neural.passages import Passage
from tcmsd.notices import describe_epochs, describe_time, inform
from tcmsd.records.record import Record
from tcmsd.training import devices
from tcmsd.training.encoders import Encoder

# None leaves the choice to the budget. What it chose is saved in its place.
FINETUNING_SETTINGS = {
    "encoder": None,
    "minutes": DEFAULT_MINUTES,
    "max_length": None,
    "layers": None,
    "frozen_layers": None,
    "epochs": None,
    "batch_size": 16,
    "learning_rate": 3e-5,
    "balance": False,
}
RECORDS_TO_MEASURE = 32
MOST_SPANS_FOR_HEAD = 50_000


class EncoderModel(NeuralModel):
    head_class: type[Head] = LabelHead

    def prepare(
        self, encoder: Encoder, passage_at: Callable[[int, int], Passage], records: int, dev: int
    ) -> Budget:
        """Choose a budget and build its network. `passage_at(index, length)` reads a training record."""
        sample = range(0, records, -(-records // RECORDS_TO_MEASURE))
        config = encoder.model.config
        budget = choose_budget(
            config,
            encoder.longest,
            self.settings,
            lambda length: float(np.mean([passage_at(index, length).size for index in sample])),
            records,
            dev,
            on_cpu=devices.device().type == "cpu",
        )
        self._announce(budget, config.num_hidden_layers)
        self.settings |= {name: value for name, value in vars(budget).items() if name in self.settings}
        self.place(self._network(encoder, budget.layers, budget.frozen_layers))
        return budget

    def finetune(self, budget: Budget, train: Sequence[Passage], dev: Sequence[Passage]) -> None:
        if budget.keeps_lower_states:
            self.network.keep_lower_states([*train, *dev])
        count = min(MOST_FOR_HEAD, MOST_SPANS_FOR_HEAD // max(len(train[0].spans), 1))
        chosen = np.random.default_rng(self.seed).permutation(len(train))[:count]
        self.network.fit_head([train[index] for index in chosen])
        self.train_network(train, dev)

    def _announce(self, budget: Budget, depth: int) -> None:
        plan = tr(
            "{max_length} tokens at a time, {layers} of the encoder's {depth} layers",
            depth=depth,
            **vars(budget),
        )
        if budget.epochs:
            epochs = describe_epochs(budget.epochs)
            plan += tr(" ({frozen} frozen), {epochs}", frozen=budget.frozen_layers, epochs=epochs)
        if (device := devices.device().type) != "cpu":
            inform("On the {device} device: {plan}.", device=device.upper(), plan=plan)
            return
        inform(
            "Budget for a CPU: {plan}; {time} on two cores.", plan=plan, time=describe_time(budget.seconds)
        )
        if budget.epochs and (budget.frozen_layers or budget.layers < depth):
            inform(
                "With more than --minutes {minutes:g}, or a GPU, more of it trains.",
                minutes=self.settings["minutes"],
            )

    def _network(self, encoder: Encoder, layers: int, frozen_layers: int) -> Network:
        head = self.head_class(encoder.model.config.hidden_size, len(self.labels))
        return Network(EncoderBody(encoder.model, layers, frozen_layers), head, self.tokenizer.pad_token_id)

    def rebuild(self, folder: Path, weights: dict[str, Tensor]) -> Network:
        return self._network(self.open_encoder(folder), self.settings["layers"], 0)


class Classifier(EncoderModel):
    """`[CLS] complaint [SEP] history [SEP]` through an encoder, to a label."""

    method = "classification"
    default_settings = FINETUNING_SETTINGS

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        encoder = self.take_encoder()
        train, dev = self.with_dev(records, dev)
        budget = self.prepare(
            encoder, lambda index, length: self.passage(self.read(train[index]), length), len(train), len(dev)
        )
        self.finetune(budget, self.examples(train), self.examples(dev))
