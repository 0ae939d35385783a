import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModelForPreTraining, pipeline

import tcmsd
from tcmsd.pretraining.corpus import prepare
from tcmsd.pretraining.next_sentence import FOLLOWS, PairCollator, PairModel
from tcmsd.pretraining.vocabulary import grow_embeddings
from tcmsd.training.encoders import load_encoder
from tests.neural_cases import cases, write_cases


@pytest.fixture(scope="module")
def prepared(encoder):
    opened = load_encoder(encoder, AutoModelForPreTraining)
    corpus = prepare(["example"], opened.tokenizer, 64)
    grow_embeddings(opened.model, opened.tokenizer, len(corpus.training_tokens))
    return opened, corpus.train, PairCollator(corpus.train, opened.tokenizer)


def test_half_of_the_pairs_follow_each_other_and_their_lengths_do_not_tell(prepared):
    opened, rows, collator = prepared
    examples = [(epoch, index) for epoch in range(10) for index in range(60)]
    batch = collator(examples)
    tokens = batch["input_ids"].flatten().index_copy(0, batch["positions"], batch["labels"]).view(-1, 64)
    follows = (batch["next_sentence"] == FOLLOWS).numpy()
    is_text = ~np.isin(tokens, [collator.separator_id, collator.padding_id, opened.tokenizer.cls_token_id])
    in_row = [
        "".join(map(chr, pair[text].tolist())) in "".join(map(chr, rows[index]["token"]))
        for pair, text, (_, index) in zip(tokens, is_text, examples, strict=True)
    ]
    sizes = batch["token_type_ids"].sum(dim=1).numpy()
    assert np.array(in_row)[follows].all() and np.array(in_row)[~follows].mean() < 0.05
    assert 0.45 < follows.mean() < 0.55
    assert sizes[follows].mean() == pytest.approx(sizes[~follows].mean(), rel=0.12)
    assert ((tokens == collator.separator_id).sum(dim=1) == 2).all()


def test_the_loss_is_berts_own(prepared):
    opened, _, collator = prepared
    batch = collator([(0, 3)])
    stock = opened.model(
        **{name: batch[name] for name in ("input_ids", "attention_mask", "token_type_ids")},
        labels=torch.full((64,), -100).index_copy(0, batch["positions"], batch["labels"])[None],
        next_sentence_label=batch["next_sentence"],
    )
    assert PairModel(opened.model)(**batch).item() == pytest.approx(stock.loss.item(), abs=1e-5)


def test_tcm_bert_on_records_adds_the_head_and_then_continues_it(cli, encoder, tmp_path):
    head = "cls.seq_relationship.weight"
    assert head not in load_file(encoder / "model.safetensors")
    write_cases(tmp_path / "ward.jsonl", cases(10))
    command = ["pretrain", "--preset", "tcm-bert", "--corpus", "ward.jsonl", "--max-steps", 2]
    assert cli(*command, "--encoder", encoder, "--out", "first").status == 0
    assert "| masking | char |" in (tmp_path / "first/README.md").read_text(encoding="utf-8")
    assert pipeline("fill-mask", model="first")("头[MASK]")
    tcmsd.pretrain("ward.jsonl", "second", preset="tcm-bert", encoder="first", max_steps=1, seed=1)
    first, second = (load_file(tmp_path / name / "model.safetensors")[head] for name in ("first", "second"))
    assert 0 < (first - second).abs().max() < 1e-3
