"""A real BERT, small enough to build and train in a test."""

import string

import torch
from transformers import BertConfig, BertForMaskedLM, BertTokenizer

from tcmsd.files import bundled
from tcmsd.training.encoders import Encoder


def tiny_encoder(folder, text=None, *, layers=2, width=32, positions=512, dropout=0.1):
    """Write a random encoder that knows the characters of `text`, or else of knowledge/ and examples/."""
    if text is None:
        files = [*bundled("knowledge").rglob("*.yaml"), *bundled("examples").glob("*.jsonl")]
        text = "".join(file.read_text(encoding="utf-8") for file in files)
    letters = string.ascii_lowercase + string.digits
    characters = sorted(set("".join(text.lower().split()) + letters + "，。、；："))
    tokens = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *characters,
        *(f"##{letter}" for letter in letters),
    ]
    tokenizer = BertTokenizer(
        vocab={token: index for index, token in enumerate(tokens)}, model_max_length=positions
    )
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=width,
        num_hidden_layers=layers,
        num_attention_heads=2,
        intermediate_size=2 * width,
        max_position_embeddings=positions,
        hidden_dropout_prob=dropout,
        attention_probs_dropout_prob=dropout,
    )
    with torch.random.fork_rng():
        torch.manual_seed(0)
        Encoder(BertForMaskedLM(config), tokenizer).save(folder)
    return folder
