import pytest

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import Knowledge, load_knowledge
from tcmsd.models.builtin import KnowledgeModel

MINE = """\
星光病:
  aliases: 星光症
  key: 脱发 耳聋
  commonness: common
  syndromes:
    星火上扰证:
      like: 肝火上炎证
      main: 便血
"""


def with_file(text):
    return Knowledge({"diseases/mine.yaml": text})


def test_general_practice_is_covered():
    knowledge = load_knowledge()
    assert len(knowledge.diseases) >= 300 and len(knowledge.syndromes) >= 900
    assert sum(len(disease.presentations) for disease in knowledge.diseases.values()) >= 1500


def test_a_new_disease_takes_effect_and_its_presentation_leans_on_the_general_syndrome():
    knowledge = with_file(MINE)
    assert knowledge.find("星火上扰").nature == knowledge.find("肝火上炎证").nature
    model = KnowledgeModel(knowledge, ["history"], 0, {})
    (prediction,) = model.predict("脱发，耳聋，便血，口苦，目赤，舌红，脉弦数")
    assert (prediction.diagnosis[0], prediction.diseases[0].disease) == ("星火上扰证", "星光病")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("脱发 耳聋", "脱发 耳朵发光", "line 3: 耳朵发光 is not in the lexicon"),
        ("肝火上炎证", "肝火上延证", "line 7: 肝火上延证 is not a general syndrome; write .*肝火上炎证"),
        ("main: 便血", "lesser: 便血", "line 6: 星火上扰证 has no main"),
        ("aliases: 星光症", "code: B01.01", "line 2: 'B01.01' is not a GB/T 15657 code"),
        ("aliases: 星光症", "ages: 14-0", "line 2: ages is '14-0'"),
    ],
)
def test_a_mistake_has_its_file_and_line(old, new, message):
    with pytest.raises(TcmsdError, match=f"^diseases/mine.yaml, {message}"):
        with_file(MINE.replace(old, new))


@pytest.mark.parametrize(
    ("label", "syndrome", "disease", "elements"),
    [
        ("胸痹气阴两虚证", "气阴两虚", "胸痹", "气虚 阴虚"),
        ("脾虚型泄泻", "脾虚", "泄泻", "脾 气虚"),
        ("眩晕（肝阳上亢证）", "肝阳上亢", "眩晕", "肝 阳亢"),
        ("热伤阴液，痰阻肺络证", "热伤阴液,痰阻肺络", "", "热 阴虚 痰 肺 经络"),
        ("冲任虚冷夹瘀", "冲任虚冷夹瘀", "", "胞宫 阳虚 血瘀"),
    ],
)
def test_any_name_is_taken_apart(label, syndrome, disease, elements):
    name = load_knowledge().parse_name(label)
    assert (name.syndrome, name.disease) == (syndrome, disease)
    assert set(elements.split()) <= {*name.location, *name.nature}


def test_diseases_are_found_by_any_name():
    knowledge = load_knowledge()
    assert (
        knowledge.find_disease("眩暈病").name
        == "眩晕"
        == knowledge.find_disease(knowledge.diseases["眩晕"].code).name
    )
    assert knowledge.find_diseases("痈（颈痈）")[0].name == "颈痈"
    assert "淋证" not in [disease.name for disease in knowledge.find_diseases("淋病")]
    assert knowledge.find_diseases("") == knowledge.find_diseases("甲乙病") == []
