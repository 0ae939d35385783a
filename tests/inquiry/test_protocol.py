"""What every inquirer must honour."""

import json
from dataclasses import replace

import numpy as np
import pytest

from tcmsd.errors import TcmsdError
from tcmsd.inquiry.base import UNLISTED
from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import STOP, UNASKED, Answer, Dialogues
from tcmsd.inquiry.methods import METHODS, load_inquirer, train_inquirer
from tcmsd.inquiry.patients import Patients
from tcmsd.inquiry.planner import Planner
from tcmsd.inquiry.scoring import Trial, pool
from tests.inquiry.clinic import NO, YES, make_cases, quick_settings

TEST = make_cases(40, seed=2)
KINDS = {(method, None) for method in METHODS} | {
    (m, way) for m in ("diaformer", "planner") for way in UNLISTED
}
KINDS -= {("diaformer", "ignored"), ("planner", "evidence")}  # their defaults


@pytest.fixture(scope="module", params=sorted(KINDS, key=str), ids=str)
def inquirer(request):
    method, unlisted = request.param
    settings = quick_settings(method)
    return train_inquirer(
        make_cases(96), dev=make_cases(16, seed=1), method=method, unlisted=unlisted, **settings
    )


def test_asking_tells_apart_what_the_opening_cannot(inquirer):
    curve = pool([Trial.hold(inquirer, TEST, 20)])["curve"]
    assert curve[0] == [0.5, 0, 0]
    assert len(curve) == 1 if inquirer.name == "svm" else curve[-1][0] >= 0.85


def test_it_gives_probabilities_and_new_questions_even_with_nothing_volunteered(inquirer):
    dialogues = Dialogues.opening([{}, {"咳嗽": YES}, {"咳嗽": NO, "never seen": YES}], inquirer.symptoms)
    beliefs, questions = inquirer.diagnose(dialogues), inquirer.ask(dialogues)
    assert beliefs.shape == (3, 4)
    assert beliefs.sum(axis=1) == pytest.approx(1) and (beliefs >= 0).all()
    assert ((questions == STOP) | (dialogues.answers[range(3), questions] == UNASKED)).all()
    assert len(inquirer.explain(dialogues, np.zeros(3, int))) == 3


def test_a_dialogue_depends_on_neither_the_other_patients_nor_the_limit(inquirer):
    together = Patients(TEST, inquirer).question(20)
    assert np.array_equal(Patients(TEST[5:6], inquirer).question(20).turns, together.turns[5:6])
    assert np.array_equal(Patients(TEST, inquirer).question(2).answers, together.until(2).answers)


def test_what_it_did_not_ask_for_cannot_change_a_dialogue(inquirer):
    before = Patients(TEST, inquirer).question(2)
    changed = []
    for case, answers in zip(TEST, before.answers, strict=True):
        unasked = {inquirer.symptoms[column]: YES for column in np.flatnonzero(answers == UNASKED)}
        changed.append(replace(case, implicit={**case.implicit, **unasked}, diagnosis="风寒"))
    after = Patients(changed, inquirer).question(2)
    assert np.array_equal(before.answers, after.answers) and np.array_equal(before.turns, after.turns)


def test_the_four_answers_are_kept_apart(inquirer):
    def beliefs(answer):
        dialogue = Dialogues.opening([{"咳嗽": YES}], inquirer.symptoms)
        dialogue.record(np.array([0]), np.array([inquirer.symptoms.index("恶寒")]), np.array([answer]))
        return inquirer.diagnose(dialogue)

    nothing = inquirer.diagnose(Dialogues.opening([{"咳嗽": YES}], inquirer.symptoms))
    unlisted, way = beliefs(Answer.UNLISTED), inquirer.settings["unlisted"]
    assert np.allclose(beliefs(Answer.UNKNOWN), nothing)
    assert np.allclose(unlisted, nothing) == (way == "ignored")
    assert np.allclose(unlisted, beliefs(NO)) == (way == "denied" or inquirer.name == "svm")


def test_it_saves_and_loads(inquirer, tmp_path):
    inquirer.save(tmp_path / "模型")
    before, after = (Trial.hold(one, TEST, 20) for one in (inquirer, load_inquirer(tmp_path / "模型")))
    assert list(before.rows()) == list(after.rows())
    assert {path.name for path in (tmp_path / "模型").iterdir()} == {
        "tcmsd.json",
        "README.md",
        "weights.safetensors",
    }


def test_a_manifest_that_does_not_fit_the_weights_is_called_damaged(inquirer, tmp_path):
    inquirer.save(tmp_path / "model")
    path = tmp_path / "model" / "tcmsd.json"
    manifest = json.loads(path.read_text(encoding="utf-8"))
    path.write_text(json.dumps(manifest | {"labels": manifest["labels"][1:]}), encoding="utf-8")
    with pytest.raises(TcmsdError, match="damaged"):
        load_inquirer(tmp_path / "model")


def test_an_inquirer_is_shown_only_the_answers_that_it_asked_for():
    shown = []

    class InOrder(Planner):
        def ask(self, dialogues):
            shown.append(dialogues.answers.tolist())
            return (dialogues.answers == UNASKED).argmax(axis=1)

    Patients([Case({"b": YES}, {"c": NO, "d": YES}, "x")], InOrder(list("abcd"), ["x"], 0, {})).question(20)
    assert shown == [[[0, YES, 0, 0]], [[Answer.UNLISTED, YES, 0, 0]], [[Answer.UNLISTED, YES, NO, 0]]]


def test_an_inquirer_that_repeats_itself_is_stopped():
    class Stubborn(Planner):
        def ask(self, dialogues):
            return np.zeros(len(dialogues), int)

    with pytest.raises(TcmsdError, match="asked what it had been told"):
        Patients(TEST, Stubborn(["a", "b"], ["x"], 0, {})).question(20)
