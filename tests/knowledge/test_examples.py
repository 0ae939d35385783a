import re
from collections import Counter

import pytest

from tcmsd.answers.cautions import DANGERS
from tcmsd.consult.guide import guide_of
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.examples import example_lines, examples_digest, read_cases, weights_path
from tcmsd.text.network import Weights

KINDS = ("wordings", "triage", "cases")


@pytest.mark.parametrize("kind", KINDS)
def test_the_weights_were_fitted_to_these_examples(kind):
    assert Weights(weights_path(kind)).facts["examples"] == examples_digest(kind), f"python -m fitting {kind}"


@pytest.mark.parametrize("kind", KINDS)
def test_no_text_is_there_twice(kind):
    counts = Counter(line[-1] for line in example_lines(kind))
    assert [text for text, count in counts.items() if count > 1] == []


def test_wordings_name_findings_and_every_symptom_and_sign_has_some():
    findings, counts = load_knowledge().lexicon.findings, Counter()
    for names, text in example_lines("wordings"):
        assert text.count("{") in (0, names.count(";") + 1), text
        counts.update(name.lstrip("-") for name in re.split("[; ]", names) if name != "-")
    assert counts.keys() <= findings.keys()
    assert [
        name for name, one in findings.items() if one.kind in ("symptom", "sign") and counts[name] < 4
    ] == []
    assert sum(count >= 12 for count in counts.values()) >= 600


def test_each_kind_of_danger_has_a_name_and_a_question():
    lines = list(example_lines("triage"))
    assert {label for label, _, _ in lines} == {"urgent", "routine"}
    kinds = {kind for label, kind, _ in lines if label == "urgent"}
    assert kinds == DANGERS.keys() == guide_of(load_knowledge()).dangers.keys()


def test_cases_name_known_diseases_and_every_presentation_has_one():
    knowledge, cases = load_knowledge(), read_cases()
    diseases = knowledge.diseases.values()
    assert {case.disease for case in cases} == {one.tcm for one in diseases}
    entries = ((case.disease, knowledge.find(name)) for case in cases for name in case.syndromes)
    shown = {(disease, entry.name) for disease, entry in entries if entry}
    listed = {
        (one.tcm, knowledge.find(picture.name).name) for one in diseases for picture in one.presentations
    }
    assert listed - shown == set()


def test_each_label_of_tcm_sd_has_fifteen_cases(real_data):
    counts = Counter(name for case in read_cases() for name in case.syndromes)
    labels = real_data("tcm-sd/syndrome_vocab.txt").read_text(encoding="utf-8").split()
    assert [label for label in labels if counts[label] < 15] == []
