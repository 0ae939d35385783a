import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import AutoModelForMaskedLM, BertTokenizer

from tcmsd.pretraining.corpus import prepare
from tcmsd.pretraining.masked_model import MaskedModel
from tcmsd.pretraining.masking import Collator
from tcmsd.training.encoders import load_encoder


@pytest.fixture(scope="module")
def tokenizer():
    return BertTokenizer()


@pytest.fixture(scope="module")
def rows(tokenizer):
    """The bundled corpus: unspaced Chinese, with padding and with [UNK] for its rarest characters."""
    rows = np.array(prepare(["example"], tokenizer, 64).train)
    assert {tokenizer.pad_token_id, tokenizer.unk_token_id} <= set(rows["token"].ravel())
    return rows


def mask(rows, tokenizer, epoch=0, **options):
    batch = Collator(rows, tokenizer, **options)([(epoch, index) for index in range(len(rows))])
    chosen = np.zeros(rows.size, bool)
    chosen[batch["positions"]] = True
    return batch, chosen.reshape(rows.shape)


def whole_words(rows, flags):
    inside = ~rows["begins_word"][:, 1:]
    return (flags[:, 1:] == flags[:, :-1])[inside].all()


@settings(max_examples=25)
@given(seed=st.integers(0, 2**31), epoch=st.integers(0, 1000))
def test_a_word_is_masked_whole_and_special_tokens_never(rows, tokenizer, seed, epoch):
    batch, chosen = mask(rows, tokenizer, epoch, seed=seed)
    inputs = batch["input_ids"].numpy()
    assert whole_words(rows, chosen) and whole_words(rows, inputs == tokenizer.mask_token_id)
    assert not np.isin(rows["token"][chosen], tokenizer.all_special_ids).any()
    assert (inputs[~chosen] == rows["token"][~chosen]).all()
    assert set(inputs[chosen]) & set(tokenizer.all_special_ids) == {tokenizer.mask_token_id}
    assert (batch["labels"].numpy() == rows["token"][chosen]).all()
    assert (batch["attention_mask"].numpy() == (rows["token"] != tokenizer.pad_token_id)).all()


@pytest.mark.parametrize("masking", ["word", "char"])
def test_the_rates_are_15_then_80_10_10(rows, tokenizer, masking):
    batches = [mask(rows, tokenizer, epoch, masking=masking)[0] for epoch in range(20)]
    labels = torch.cat([batch["labels"] for batch in batches])
    shown = torch.cat([batch["input_ids"].flatten()[batch["positions"]] for batch in batches])
    ordinary = (~np.isin(rows["token"], tokenizer.all_special_ids)).sum()
    assert len(labels) / 20 / ordinary == pytest.approx(0.15, abs=0.003)
    assert (shown == tokenizer.mask_token_id).float().mean() == pytest.approx(0.8, abs=0.02)
    assert (shown == labels).float().mean() == pytest.approx(0.1, abs=0.015)


def test_character_masking_divides_words(rows, tokenizer):
    assert not whole_words(rows, mask(rows, tokenizer, masking="char")[1])


def test_masks_are_fresh_each_epoch_and_free_of_the_batch(rows, tokenizer):
    first, chosen = mask(rows, tokenizer)
    assert (chosen != mask(rows, tokenizer, epoch=1)[1]).any(axis=1).mean() > 0.95
    assert torch.equal(Collator(rows, tokenizer)([(0, 7)])["input_ids"][0], first["input_ids"][7])


def test_working_at_masked_positions_alone_changes_neither_loss_nor_gradients(encoder):
    network = load_encoder(encoder, AutoModelForMaskedLM)
    tokens = torch.randint(5, 100, (3, 20), generator=torch.Generator().manual_seed(0))
    inputs = {"input_ids": tokens, "attention_mask": torch.arange(20) < torch.tensor([[20], [15], [9]])}
    positions, labels = torch.tensor([2, 3, 25, 44]), torch.tensor([7, 8, 9, 10])
    everywhere = torch.full((60,), -100).index_copy(0, positions, labels).view(3, 20)
    ours = MaskedModel(network.model)(**inputs, positions=positions, labels=labels)
    stock = network.model(**inputs, labels=everywhere).loss
    torch.testing.assert_close(ours, stock)
    parameters = list(network.model.parameters())
    torch.testing.assert_close(torch.autograd.grad(ours, parameters), torch.autograd.grad(stock, parameters))
