"""The planner's use of "uncertain", and its learned diagnosis."""

import numpy as np
import pytest

from tcmsd.inquiry.cases.case import Case
from tcmsd.inquiry.dialogues import Answer
from tcmsd.inquiry.interview import Interview
from tcmsd.inquiry.methods import load_inquirer, train_inquirer
from tcmsd.inquiry.patients import Patients
from tcmsd.inquiry.scoring import Trial, reference_accuracies
from tests.inquiry.clinic import NO, YES

# Only the uncertain answer tells them apart.
UNCERTAIN = [Case({"a": YES}, {"b": Answer.UNKNOWN}, "x"), Case({"a": YES}, {"c": Answer.UNKNOWN}, "y")] * 20


@pytest.mark.parametrize("unlisted", ["evidence", "ignored", "denied"])
def test_uncertain_is_evidence_where_the_cases_record_it(tmp_path, unlisted):
    train_inquirer(UNCERTAIN, method="planner", unlisted=unlisted).save(tmp_path / "model")
    assert Trial.hold(load_inquirer(tmp_path / "model"), UNCERTAIN, 2).right(2).all()


def test_the_reference_classifier_has_the_uncertain_answers_too():
    assert reference_accuracies([(UNCERTAIN, UNCERTAIN)]) == {"explicit": 0.5, "all": 1}


def test_a_person_who_does_not_know_gives_no_evidence():
    planner = train_inquirer(UNCERTAIN, method="planner")
    interview = Interview(planner, {"a": YES})
    before = interview.leading(2)
    interview.answer("b", Answer.UNKNOWN)
    assert interview.leading(2) == before
    assert planner.data["uncertain"]


def test_the_regression_corrects_naive_bayes_on_symptoms_that_go_together():
    def cases(count, diagnosis, five_alike, telling):
        return [Case(dict.fromkeys("abcde", five_alike) | {"t": telling}, {}, diagnosis)] * count

    # Five copies of one weak sign outvote a sure one, unless they are counted once.
    usual = cases(90, "x", YES, YES) + cases(90, "y", NO, NO)
    unusual = cases(10, "x", NO, YES) + cases(10, "y", YES, NO)
    planner = train_inquirer(usual + unusual, method="planner")
    patients = Patients(unusual, planner)
    rows = np.arange(len(unusual)), patients.diagnoses
    assert (planner.diagnose(patients.recorded)[rows] > planner.beliefs(patients.recorded)[rows] + 0.1).all()
