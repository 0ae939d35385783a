"""Records a second for both tasks, with every layer training on windows of 512 tokens.

python benchmarks/finetuning.py
ACCELERATE_MIXED_PRECISION=no python benchmarks/finetuning.py

The encoder has bert-base's shape and random weights, and the records are generated: only speed counts.
"""

import argparse
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from generated import write_generated
from transformers import BertConfig, BertModel, BertTokenizer

from tcmsd.models import methods
from tcmsd.models.neural.passages import Passage
from tcmsd.records.reader import read_records
from tcmsd.training import devices
from tcmsd.training.encoders import Encoder

FILLER = "其间曾在多处就诊，" * 60


def random_encoder(folder: Path, layers: int) -> Path:
    characters = [*map(chr, range(0x4E00, 0x9FA6)), *"，。、；：0123456789"]
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters]
    tokenizer = BertTokenizer(
        vocab={token: index for index, token in enumerate(tokens)}, model_max_length=512
    )
    torch.manual_seed(0)
    Encoder(BertModel(BertConfig(vocab_size=len(tokens), num_hidden_layers=layers)), tokenizer).save(folder)
    return folder


def measure(task: str, encoder: Path, records: list[Any], epochs: int, batch_size: int) -> str:
    settings = {"max_length": 512, "frozen_layers": 0, "minutes": 1e9, "batch_size": batch_size}
    model: Any = methods.new_model(task, None, 0, encoder=encoder, epochs=epochs, **settings)
    train_network, cells = model.train_network, []

    def timed(train: Sequence[Passage], dev: Sequence[Passage]) -> None:
        started = time.perf_counter()
        train_network(train, dev)
        cells.append(f"{np.mean([passage.size for passage in train]):.0f}")
        cells.append(f"{epochs * len(train) / (time.perf_counter() - started):.1f}")

    model.train_network = timed
    held_out = len(records) // 10
    methods.fit(model, records[held_out:], records[:held_out])
    passages = model.passages(model.read_all(records[: 4 * held_out]))
    started = time.perf_counter()
    model.logits(passages)
    cells.append(f"{len(passages) / (time.perf_counter() - started):.1f}")
    if torch.cuda.is_available():
        cells.append(f"{torch.cuda.max_memory_allocated() / 2**30:.1f}")
        torch.cuda.reset_peak_memory_stats()
    return f"| {task} | {devices.accelerator().mixed_precision} | {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--records", type=int, default=700)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--batch-size", type=int, default=16)
    parser.add_argument("--layers", type=int, default=12)
    arguments = parser.parse_args()
    print(torch.cuda.get_device_name() if torch.cuda.is_available() else devices.device().type)
    print(
        "| Task | Precision | Tokens | Training, records/s | Scoring, records/s | GPU GiB |\n"
        + "|---" * 6
        + "|"
    )
    with tempfile.TemporaryDirectory() as name:
        generated = read_records(write_generated(Path(name, "records.jsonl"), arguments.records, labels=20))
        long = [replace(record, history=FILLER + record.history) for record in generated]
        folder = random_encoder(Path(name, "encoder"), arguments.layers)
        for task in ("classification", "mrc"):
            print(measure(task, folder, long, arguments.epochs, arguments.batch_size), flush=True)
