"""The environment, and the mechanism that each reinforcement-learning baseline is named for."""

import numpy as np
import pytest
import torch

from tcmsd.errors import TcmsdError
from tcmsd.inquiry.base import MAX_TURNS
from tcmsd.inquiry.baselines.environment import Environment, observe
from tcmsd.inquiry.baselines.flat_dqn import FlatDqn
from tcmsd.inquiry.baselines.ppo import GAE_LAMBDA, advantages
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import STOP, Answer, Dialogues
from tcmsd.inquiry.methods import train_inquirer
from tcmsd.inquiry.patients import Patients
from tests.inquiry.clinic import BRIEF, NO, PICTURES, YES, make_cases

AGENTS = ("flat-dqn", "hrl", "kr-ds", "gamp", "ppo")
ONE_MOMENT = BRIEF | {"steps": 20, "epochs": 1}


def environment(symptoms, places):
    case = Case({"a": YES}, {"b": NO, "c": YES}, "x")
    return Environment(Patients([case], FlatDqn(symptoms, ["x"], 0, {})), places, seed=0)


def test_patients_answer_what_they_are_asked_and_are_replaced_when_done():
    clinic = environment(list("abcd"), 3)
    assert clinic.step(torch.tensor([1, 3, 2])).tolist() == [True, False, True]
    assert clinic.step(torch.tensor([2, 1, STOP])).tolist() == [True, True, False]
    assert clinic.dialogues.answers.tolist() == [
        [YES, NO, YES, 0],
        [YES, NO, 0, Answer.UNLISTED],
        [YES, 0, 0, 0],
    ]
    assert clinic.dialogues.asked.tolist() == [2, 2, 0]
    assert clinic.undiscovered().sum(dim=1).tolist() == [0, 1, 2]
    assert clinic.state()[1].tolist() == [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]


def test_nothing_can_be_asked_after_the_last_turn():
    clinic = environment(["a", *map(str, range(MAX_TURNS + 5))], 1)
    for symptom in range(1, MAX_TURNS + 1):
        assert clinic.askable()[0, symptom]
        clinic.step(torch.tensor([symptom]))
    assert not clinic.askable().any()


@pytest.mark.parametrize("method", AGENTS)
def test_a_seed_gives_the_same_weights(method):
    first, second = (train_inquirer(make_cases(20), method=method, **ONE_MOMENT).network for _ in range(2))
    torch.testing.assert_close(first.state_dict(), second.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize("method", AGENTS)
def test_two_cases_that_confirm_nothing_are_enough_to_run(method):
    cases = [Case({}, {"a": NO}, "x"), Case({}, {}, "y")]
    inquirer = train_inquirer(cases, method=method, **ONE_MOMENT)
    assert inquirer.diagnose(Patients(cases, inquirer).question(5)).sum(axis=1) == pytest.approx(1)


def test_training_of_no_length_is_refused():
    with pytest.raises(TcmsdError, match="'steps' must be above 0"):
        train_inquirer(make_cases(20), method="ppo", steps=0)


def test_each_of_hrls_checkers_has_the_symptoms_of_its_diagnoses():
    hrl = train_inquirer(make_cases(80), method="hrl", **ONE_MOMENT)
    scopes = [set(np.array(hrl.symptoms)[scope]) - {"头痛", "乏力"} for scope in hrl.network.scopes.numpy()]
    assert sorted(map(sorted, scopes)) == sorted([[], *map(sorted, PICTURES.values())])


def test_hrl_groups_many_diagnoses_by_their_symptoms():
    cases = [Case({f"s{n // 2}": YES}, {}, f"d{n:02}") for n in range(18)]
    hrl = train_inquirer(cases, dev=cases, method="hrl", **ONE_MOMENT)
    assert hrl.network.scopes.sum(dim=1).tolist() == [1] * 9 + [0]


def test_kr_dss_graph_alone_routes_from_symptoms_to_diagnoses_and_back():
    cases = [Case({"a": YES}, {"b": YES}, "x"), Case({"c": YES}, {}, "y")]
    kr_ds = train_inquirer(cases, dev=cases, method="kr-ds", **ONE_MOMENT)
    kr_ds.network.basic[-1].weight.zero_()
    kr_ds.network.basic[-1].bias.zero_()
    values = kr_ds.network(observe(kr_ds, Dialogues.opening([{"a": YES}], kr_ds.symptoms)))
    # x gets 1 from a and b's prior of 0.5, and y gets c's prior. The actions are a, b, c, x and y.
    assert values[0].tolist() == pytest.approx([0.75, 0.75, 0.25, 0.75, 0.25])


def test_gamps_discriminator_knows_the_doctors_questions():
    gamp = train_inquirer(make_cases(80), method="gamp", **BRIEF | {"epochs": 1})
    state = observe(gamp, Dialogues.opening([{"咳嗽": YES}], gamp.symptoms))
    verdicts = dict(zip(gamp.symptoms, gamp.network.discriminator(state)[0], strict=True))
    assert min(verdicts["恶寒"], verdicts["咽痛"]) > max(verdicts["便溏"], verdicts["嗳腐"])


def test_an_advantage_does_not_reach_across_the_end_of_a_dialogue():
    rewards, discounts = torch.tensor([0.0, 1, 5]), torch.tensor([0.5, 0, 0.5])
    gains = advantages(rewards, discounts, values=torch.tensor([0.2, 0.4, 1, 2]))
    assert gains.tolist() == pytest.approx([GAE_LAMBDA * 0.5 * 0.6, 0.6, 5])
