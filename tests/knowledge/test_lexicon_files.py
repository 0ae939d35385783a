import re
from pathlib import Path

import pytest

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.folder import gather, installed_files
from tcmsd.knowledge.layer import lay
from tcmsd.knowledge.lexicon_files import load_lexicon
from tcmsd.text.findings import Extractor

ROOT = Path(__file__).parents[2]
INSTALLED = gather(installed_files())


@pytest.fixture(scope="module")
def lexicon():
    return load_knowledge().lexicon


def test_the_lexicon_is_large_and_every_finding_can_be_asked(lexicon):
    asked = [finding for finding in lexicon.findings.values() if finding.kind != "disease"]
    assert len(asked) >= 500
    assert all(finding.question.endswith("？") for finding in asked)
    assert all(finding.group for finding in asked if finding.kind in ("tongue", "pulse"))


def test_a_finding_is_found_by_any_spelling(lexicon):
    assert [lexicon.find(word).name for word in ("心悸", "心慌", " 眩暈 ")] == ["心悸", "心悸", "头晕"]
    assert lexicon.find("没有这个") is None


def test_links_are_followed_through(lexicon):
    assert lexicon.findings["痰黄"].implies == ("咳痰", "咳嗽")
    assert "水样便" in lexicon.findings["大便干结"].excludes
    assert "大便干结" in lexicon.findings["水样便"].excludes


def test_a_finding_is_limited_to_one_sex_if_what_it_implies_is(lexicon):
    for finding in lexicon.findings.values():
        assert {lexicon.findings[name].sex for name in finding.implies} <= {"", finding.sex}, finding.name


def test_the_example_in_the_manual_extends_the_lexicon():
    manual = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")
    example = re.search(r"```yaml\n(.*?)```", manual, re.S)[1]
    extractor = Extractor(load_lexicon(lay(INSTALLED, gather({"findings_ward.yaml": example}))))
    assert {"腋痛", "刺痛", "疼痛"} <= set(extractor.read({"history": "腋下稍有刺痛"}).findings)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("symptom:\n  甲: {say: 乙}", "line 2: 甲 has no ask"),
        ("disease:\n  甲: {implies: 乙}", "line 2: 乙 is not the name of a finding"),
        ("disease:\n  甲: {implies: 乙}\n  乙: {implies: 甲}", "line 2: 甲 implies itself"),
        ("disease:\n  甲: {implies: 乙, excludes: 乙}\n  乙: {}", "line 2: 甲 excludes 乙"),
        ("disease:\n  甲: {}\nsign:\n  甲: {ask: 吗}", "line 4: 甲 is also in findings.yaml, line 2"),
        ("disease:\n  甲: {say: 口(干}", "line 2: 口(干 has a stray"),
        ("disease:\n  甲: {say: 口<干>}", "line 2: there is no list <干>"),
        ("disease:\n  甲: {say: " + "(一|二)" * 40 + "}", "has over 5,000 spellings"),
        ("disease:\n  甲: {ages: 50-12}", "line 2: ages is '50-12'"),
        ("disease:\n  甲: {sex: 女}", "line 2: sex is '女'"),
        ("disease:\n  甲: {}\ncues:\n  maybe: 或", "line 4: 'maybe' is not a kind of cue"),
        ("disease:\n  甲: {}\ncues:\n  filler: 现\n  ignore: 现", "line 5: 现 is also under filler"),
        ("disease:\n  甲: {}\nsubjects:\n  头: {like: 脚}", "line 4: there is no subject 脚"),
        ("disease:\n  甲: {}\nmeasures:\n  数: {needs: 次, pattern: '('}", "line 4: pattern is no regular"),
        ("disease:\n  甲: {}\nmeasures:\n  数: {needs: 次, pattern: 次}", "line 4: the pattern of 数 has no"),
        ("symptoms:\n  甲: {}", "line 1: 'symptoms' is not a key here"),
    ],
)
def test_a_mistake_is_reported_with_its_line(text, message):
    with pytest.raises(TcmsdError, match=re.escape(message)):
        load_lexicon(gather({"findings.yaml": text}))
