import pytest

from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.standard import load_standard
from tcmsd.records.record import Record
from tcmsd.records.sex_and_age import read_age, read_sex


def states(text="", **answers):
    reading = load_knowledge().read(Record(history=text, findings=answers))
    return {name: mention.state for name, mention in reading.findings.items()}


def test_every_entry_is_filled_in():
    knowledge = load_knowledge()
    assert len(knowledge.general) >= 250
    general, every = knowledge.general.values(), knowledge.syndromes.values()
    assert [s.name for s in general if not (len(s.main) > 1 and s.pulse)] == []
    # These are known by an attack of pain or by retention, whatever the tongue.
    assert {s.name for s in general if not s.tongue} == {"蛔厥证", "虫扰胆膈证", "膀胱气闭证"}
    assert [s.name for s in every if not (s.main and s.lesser)] == []
    assert [s.name for s in every if not s.nature] == ["里证"]  # it names a depth alone


def test_every_tcm_sd_label_is_an_entry(real_data):
    labels = real_data("tcm-sd/syndrome_vocab.txt").read_text(encoding="utf-8").split()
    assert len(labels) == 148
    assert set(labels) <= set(load_knowledge().syndromes)


def test_codes_are_the_standards(real_data):
    real_data("gbt/pattern_data_temp_ids.csv")
    names = {term.code: {term.name, *term.synonyms} for term in load_standard()}
    standard = set().union(*names.values())
    # A textbook's name for what the standard calls otherwise
    renamed = {
        "食积证": "食滞证",
        "蛔厥证": "虫扰胆膈证",
        "湿遏卫气证": "湿郁卫气证",
        "心火下移证": "小肠实热证",
        "气不固证": "气虚不摄证",
        "邪犯少阳证": "邪郁少阳证",
    }
    # The standard has each of these names, for another picture than the one that a disease gives it here.
    homonyms = """
        寒湿凝聚证 血热伤络证 湿浊上泛证 火毒蕴结证 肝胆热毒证 痰火犯肺证 心火偏亢证 气血两伤证
        肝经热盛证 气阴耗伤证 痰热瘀阻证 痰热内闭清窍证 湿热疫毒证 肺胃实热证 虚火上浮证 湿热熏蒸证
        瘀滞证 痰瘀闭阻证 风火毒证 湿阻肠道证 伤络便血证 邪郁少阳证 肺燥肠热证
    """
    for entry in load_knowledge().syndromes.values():
        name = renamed.get(entry.name, entry.name)
        if entry.code:
            assert {name, name.removesuffix("证")} & names[entry.code], name  # a stage has no 证 there
        else:
            assert (name in standard) == (name in homonyms.split()), name


@pytest.mark.parametrize("label", ["气虚血瘀证", "氣虛血瘀型", " 气虚血瘀", "气虚血滞证", "b03.01.03.06.02"])
def test_find_takes_any_spelling(label):
    assert load_knowledge().find(label).name == "气虚血瘀证"


def test_find_never_guesses():
    knowledge = load_knowledge()
    assert [knowledge.find(label) for label in ("", "证", "肾阴阳虚弱证")] == [None] * 3
    assert knowledge.find("肝肾亏损证").name == "肝肾亏损证"
    assert knowledge.find(knowledge.find("肝肾亏损证").code).name == "肝肾亏虚证"


def test_describe():
    assert load_knowledge().describe("肾阳虚").startswith("肾阳虚证。病位：肾。病性：阳虚。主症：腰膝酸软、")
    assert load_knowledge().describe("无此证") == ""


def test_an_edited_copy_is_noticed(tmp_path, monkeypatch):
    built_in = load_knowledge()
    folder = tmp_path / "我的 知识"
    built_in.save(folder)
    monkeypatch.setenv("TCMSD_KNOWLEDGE", str(folder))
    assert load_knowledge() is built_in
    mine = "试验证:\r\n  main: 头晕\r\n  commonness: rare\r\n"
    (folder / "syndromes-mine.yaml").write_bytes(mine.encode("gbk"))
    assert load_knowledge().find("试验证").main == ("头晕",)


def test_a_wrong_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TCMSD_KNOWLEDGE", str(tmp_path / "missing"))
    with pytest.raises(TcmsdError, match="TCMSD_KNOWLEDGE"):
        load_knowledge()


def test_answers_override_the_text():
    assert states("健忘，口苦", 健忘="denied", 口苦="unknown", 心慌="past") == {
        "健忘": "denied",
        "心悸": "past",
    }


def test_answers_settle_broader_and_narrower_findings():
    assert states("无咳痰", 痰黄="present")["咳痰"] == "present"
    assert states("痰黄", 咳痰="denied")["痰黄"] == "denied"
    assert "咳痰" not in states("痰黄", 痰黄="unknown")
    assert states("痰黄，痰多", 痰黄="denied")["咳痰"] == "present"


def test_answers_raise_and_withdraw_an_emergency():
    read = load_knowledge().read
    assert [mention.name for mention in read(Record(findings={"呕血": "present"})).emergencies] == ["呕血"]
    assert read(Record(history="呕血")).emergencies
    assert not read(Record(history="呕血", findings={"呕血": "denied"})).emergencies


@pytest.mark.parametrize("answers", [{"没有这个": "present"}, {"头晕": "yes"}])
def test_a_bad_answer_is_refused(answers):
    with pytest.raises(TcmsdError, match=next(iter(answers))):
        states(**answers)


def test_cells_win_over_the_text():
    reading = load_knowledge().read(Record(history="患者男，60岁，头晕", sex="女", age="0"))
    assert (reading.patient.sex, reading.patient.age) == ("female", 0)


def test_sex_cells():
    assert {read_sex(cell) for cell in ("男", "Ｍ", "1", " Male")} == {"male"}
    assert {read_sex(cell) for cell in ("女性", "f", "2")} == {"female"}
    assert {read_sex(cell) for cell in ("", "9", "未知")} == {None}


@pytest.mark.parametrize(
    ("cell", "years"),
    [
        ("45", 45),
        ("４５ 歲", 45),
        ("3月", 0.25),
        ("1岁6个月", 1.5),
        ("45Y", 45),
        ("1980-01-02", None),
        ("1980", None),
        ("不详", None),
    ],
)
def test_age_cells(cell, years):
    assert read_age(cell) == years
