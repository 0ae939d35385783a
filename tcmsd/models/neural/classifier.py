"""The TCM-SD paper's classifier: `[CLS] complaint [SEP] history [SEP]` through an encoder, to a label."""

from collections.abc import Sequence

from tcmsd.models.neural.finetuning import FINETUNING_SETTINGS, EncoderModel
from tcmsd.records.record import Record


class Classifier(EncoderModel):
    method = "classification"
    default_settings = FINETUNING_SETTINGS

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        encoder = self.take_encoder()
        train, dev = self.with_dev(records, dev)
        budget = self.prepare(
            encoder,
            lambda index, length: self.passage(self.read(train[index]), length),
            len(train),
            len(dev),
            self.settings,
        )
        self.finetune(
            budget, *(self.with_targets(self.passages(map(self.read, part)), part) for part in (train, dev))
        )
