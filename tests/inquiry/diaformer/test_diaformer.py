"""Diaformer against the paper's equations, and that nothing leaks."""

import math

import numpy as np
import pytest
import torch

from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.diaformer import sequences
from tcmsd.inquiry.diaformer.model import Diaformer
from tcmsd.inquiry.diaformer.network import Network, attend, concurrent_softmax_loss
from tcmsd.inquiry.diaformer.sequences import EXPLICIT, FIRST_SYMPTOM, IMPLICIT, D, S
from tcmsd.inquiry.dialogues import STOP, Answer, Dialogues
from tcmsd.inquiry.methods import train_inquirer
from tests.inquiry.clinic import TINY, make_cases

SYMPTOMS = END = 9


@pytest.fixture(scope="module")
def network():
    torch.manual_seed(0)
    network = Network(SYMPTOMS, 3, layers=3, width=16, heads=3, head_width=4, feed_forward=16, dropout=0)
    for weight in network.parameters():
        torch.nn.init.normal_(weight, std=0.5)  # large, so that any leak would show
    return network.eval().requires_grad_(False)


def said(*cases):
    """Each case is its explicit symptoms and its implicit ones, in order. A negative number is a denial."""
    dialogues = Dialogues(
        np.zeros((len(cases), SYMPTOMS), np.int8), np.zeros((len(cases), SYMPTOMS), np.int32)
    )
    for row, (explicit, implicit) in enumerate(cases):
        for turn, symptom in [*((0, symptom) for symptom in explicit), *enumerate(implicit, 1)]:
            dialogues.answers[row, abs(symptom)] = Answer.NO if symptom < 0 else Answer.YES
            dialogues.turns[row, abs(symptom)] = turn
    return dialogues


def packed(*cases, shuffle=False, synchronous=True, repeats=0):
    random = np.random.default_rng(0)
    return sequences.diaformer_batch(
        said(*cases), random, shuffle=shuffle, synchronous=synchronous, repeats=repeats
    )


def labels(batch):
    return [set(np.flatnonzero(row)) for row in batch.targets]


def test_the_mask_is_that_of_equations_4_to_6():
    tokens = packed(([1, 2], [3, 4])).tokens
    assert tokens.symbol.tolist() == [*(FIRST_SYMPTOM + np.arange(1, 5)), S, S, S, D]
    mask = np.zeros((8, 8), int)
    mask[sequences.attention_mask(tokens)] = 1
    assert ["".join(map(str, row)) for row in mask] == [
        *("11000000", "11000000"),  # explicit
        *("11100000", "11110000"),  # implicit
        *("11001000", "11100100", "11110010"),  # [S]
        "11110001",  # [D]
    ]


def test_attention_at_the_visible_pairs_equals_torchs_masked_attention():
    tokens = packed(([1, 2], [3, 4, 5]), ([], [6]), repeats=2).tokens
    queries, keys = map(torch.as_tensor, sequences.attention_mask(tokens))
    mask = torch.zeros(len(tokens), len(tokens), dtype=torch.bool)
    mask[queries, keys] = True
    inputs = (10 * torch.randn(3, len(tokens), 2, 4, dtype=torch.float64)).requires_grad_()
    ours = attend(*inputs, queries, keys)
    theirs = torch.nn.functional.scaled_dot_product_attention(*inputs.transpose(1, 2), mask).transpose(0, 1)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(out.square().sum(), inputs) for out in (ours, theirs)))


@pytest.mark.parametrize("changed", [[3, 4, 7], [3, 4, -5], [3, 4], [3, 4, 5, 6]])
def test_a_later_implicit_symptom_leaves_an_earlier_s_unchanged(network, changed):
    before, diagnosis_before = network(packed(([1], [3, 4, 5]), repeats=4))
    after, diagnosis_after = network(packed(([1], changed), repeats=4))
    torch.testing.assert_close(before[:3], after[:3])
    assert not torch.allclose(diagnosis_before, diagnosis_after)


def test_the_diagnosis_is_no_input(network):
    batch = packed(([1], [3, 4, 5]), repeats=4)
    before, diagnosis_before = network(batch)
    batch.tokens.symbol[-1] = FIRST_SYMPTOM + 8  # even if [D] carried it, no [S] could see it
    after, diagnosis_after = network(batch)
    assert torch.equal(before, after)
    assert not torch.allclose(diagnosis_before, diagnosis_after)


def test_the_order_of_the_explicit_symptoms_does_not_matter(network):
    batch = packed(([1, 2, 6], [3, 4]))
    before = network(batch)
    explicit = np.flatnonzero(batch.tokens.type == EXPLICIT)
    batch.tokens.symbol[explicit] = batch.tokens.symbol[np.roll(explicit, 1)]
    torch.testing.assert_close(before, network(batch))


def test_the_packed_pass_equals_step_by_step_inference(network):
    cases = [([1, -2], [3, -4, 5, 6]), ([], [7, 1]), ([8], []), ([], [])]
    batch = packed(*cases, shuffle=True, repeats=4)
    tokens = batch.tokens
    symptom_logits, diagnosis_logits = network(batch)
    assert len(batch.asking) == (5 + 4 * 3) + (3 + 4 * 1) + 1 + 1
    for logits, token, wanted in zip(symptom_logits, batch.asking, labels(batch), strict=True):
        case, sequence = tokens.case[token], tokens.sequence[token]
        own = np.flatnonzero(
            (tokens.case == case) & (tokens.sequence == sequence) & (tokens.type == IMPLICIT)
        )
        seen = own[np.argsort(tokens.depth[own])][: tokens.depth[token]]
        so_far = (tokens.symbol[seen] - FIRST_SYMPTOM) * np.where(tokens.state[seen] == Answer.NO, -1, 1)
        alone = network(sequences.inference_batch(said((cases[case][0], so_far))))
        torch.testing.assert_close(logits, alone[0][0], atol=1e-4, rtol=1e-4)
        assert wanted == (set(map(abs, cases[case][1])) - set(abs(so_far)) or {END})
        if wanted == {END}:
            torch.testing.assert_close(diagnosis_logits[case], alone[1][0], atol=1e-4, rtol=1e-4)


def test_gpt2s_packed_pass_equals_its_inference(network):
    batch = sequences.gpt2_batch(said(([1, 2], [5, 3]), ([], [4])), np.random.default_rng(0), shuffle=False)
    assert labels(batch) == [{2}, {5}, {END}, {3}, {END}, {4}]
    steps = said(([1], []), ([1, 2], []), ([1, 2], [5, 3]), ([1, 2], [5]), ([], [4]), ([], []))
    torch.testing.assert_close(network(batch)[0], network(sequences.inference_batch(steps, causal=True))[0])


def test_unilm_mixes_its_three_objectives_and_never_shows_a_target():
    batch = sequences.unilm_batch(said(*[([1, 2], [3, 4])] * 900), np.random.default_rng(0), shuffle=True)
    tokens = batch.tokens
    predictions = np.bincount(tokens.case[batch.asking])
    assert np.bincount(predictions)[[1, 3, 5]] == pytest.approx([300] * 3, rel=0.15)
    masked = batch.asking[predictions[tokens.case[batch.asking]] == 1]
    assert np.mean(tokens.symbol[masked] == S) == pytest.approx(0.8, abs=0.07)
    target = np.full(len(tokens), -1)
    target[batch.asking] = FIRST_SYMPTOM + batch.targets.argmax(axis=1)
    queries, keys = sequences.attention_mask(tokens)
    assert not (tokens.symbol[keys] == target[queries])[queries != keys].any()


def test_each_orderless_mechanism_can_be_switched_off():
    case = ([1], [5, 3, 4])
    assert labels(packed(case)) == [{3, 4, 5}, {3, 4}, {4}, {END}]
    assert labels(packed(case, synchronous=False)) == [{5}, {3}, {4}, {END}]
    assert len(packed(case, repeats=4).tokens) - len(packed(case).tokens) == 4 * (2 + 2)
    first_questions = labels(packed(*[case] * 30, shuffle=True, synchronous=False))[::4]
    assert set().union(*first_questions) == {3, 4, 5}


@pytest.mark.parametrize(("shuffle", "second_questions"), [(False, {3}), (True, {3, 4, 5})])
def test_the_repeated_sequences_are_shuffled_only_with_the_original(shuffle, second_questions):
    batch = packed(([1], [5, 3, 4]), shuffle=shuffle, synchronous=False, repeats=20)
    assert set().union(*labels(batch)[4::2]) == second_questions


def test_the_first_s_and_end_weigh_as_much_as_all_the_copies_of_a_later_s():
    assert packed(([1], [5, 3, 4]), repeats=4).weights == pytest.approx([1, 0.2, 0.2, 1, *[0.2] * 8])
    assert packed(([1], []), ([1], [2]), repeats=4).weights.tolist() == [1, 1, 1]


def test_unshuffled_repeats_leave_the_loss_as_it_is(network):
    model, cases = Diaformer([], [], 0, {"label_smoothing": 0}), (([1], [5, 3, 4]), ([2], [6]))
    once, repeated = (model._loss(network, packed(*cases, repeats=n), np.array([0, 1])) for n in (0, 4))
    torch.testing.assert_close(once, repeated)


def test_the_loss_is_equation_8_worked_by_hand():
    logits = torch.tensor([[1.0, 2, 3, 4]] * 2).log()
    targets = torch.tensor([[True, False, True, False], [False, True, False, False]])
    two_labels = -(math.log(1 / (2 + 4 + 1)) + math.log(3 / (2 + 4 + 3))) / 2
    assert concurrent_softmax_loss(logits, targets).tolist() == pytest.approx([two_labels, -math.log(2 / 10)])


@pytest.fixture(scope="module")
def trained():
    return train_inquirer(make_cases(64), dev=make_cases(16, seed=1), **TINY)


def test_inference_stops_by_the_two_thresholds(trained, monkeypatch):
    opening = Dialogues.opening([{"咳嗽": Answer.YES}], trained.symptoms)
    assert trained.ask(opening) != STOP
    for setting, value in (("end_probability", 0.0), ("min_probability", 0.99)):
        with monkeypatch.context() as patch:
            patch.setitem(trained.settings, setting, value)
            assert trained.ask(opening) == STOP


def test_an_unlisted_symptom_is_skipped_as_in_figure_3(trained: Diaformer):
    dialogue = Dialogues.opening([{"咳嗽": Answer.YES}], trained.symptoms)
    first, beliefs = trained.ask(dialogue), trained.diagnose(dialogue)
    dialogue.record(np.array([0]), first, np.array([Answer.UNLISTED]))
    assert trained.ask(dialogue) not in (first, STOP)
    assert np.array_equal(trained.diagnose(dialogue), beliefs)


@pytest.mark.parametrize(
    ("implicit", "settings", "repeats"),
    [(3, {}, 4), (20, {}, 0), (20, {"repeats": 2}, 2), (20, {"preset": "paper"}, 4)],
)
def test_only_the_small_preset_drops_the_repeats_of_long_cases(implicit, settings, repeats):
    symptoms = [str(number) for number in range(implicit)]
    model = Diaformer(symptoms, ["风寒", "风热"], 0, settings)
    model.apply_preset([Case({}, dict.fromkeys(symptoms, Answer.YES), "风寒")])
    assert model.settings["repeats"] == repeats
