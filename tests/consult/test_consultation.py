import pytest

from tcmsd.consult.consultation import Consultation
from tcmsd.consult.lookup import look_up
from tcmsd.errors import TcmsdError
from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.record import Record

EXAMINED = "腰膝酸软，头晕。舌淡红，苔薄白，脉细。"


def states(consultation):
    return {finding.name: finding.state for finding in consultation.summary.findings}


@pytest.mark.parametrize(
    ("replies", "state"),
    [
        ("y Y ｙ yes 是 有 是的。 1", "present"),
        ("n no 否 没有 沒有 2", "denied"),
        ("? ？ 不知道 unknown 3", "unknown"),
    ],
)
def test_each_way_to_answer_and_undo(replies, state):
    consultation = Consultation(EXAMINED)
    before = consultation.summary
    for reply in replies.split():
        consultation.answer(reply)
        assert consultation.record.findings == {before.question.finding: state}, reply
        assert consultation.question != before.question
        assert consultation.undo()
        assert consultation.summary == before
    assert not consultation.undo()


def test_the_ranking_is_the_models_own_and_the_record_is_the_whole_state():
    consultation = Consultation(EXAMINED)
    before = consultation.summary.predictions
    consultation.answer("是")
    consultation.answer("夜间盗汗")
    assert consultation.summary.predictions != before
    assert (
        consultation.summary.predictions == consultation.model.predict([consultation.record])[0].predictions
    )
    assert Consultation(consultation.record).summary == consultation.summary


def test_an_answer_can_carry_free_text():
    consultation = Consultation(EXAMINED)
    asked = consultation.question.finding
    consultation.answer("没有，但是磨牙")
    assert (states(consultation)[asked], states(consultation)["磨牙"]) == ("denied", "present")


def test_later_words_win_over_the_text_and_over_earlier_answers():
    consultation = Consultation(EXAMINED)
    consultation.correct("盗汗", "denied")
    consultation.answer("夜间盗汗，无头晕")
    assert (states(consultation)["盗汗"], states(consultation)["头晕"]) == ("present", "denied")


def test_words_added_after_a_pasted_prescription_are_read():
    consultation = Consultation("主诉：头晕三天。\n处方：天麻10g")
    consultation.answer("口苦")
    assert states(consultation)["口苦"] == "present"


@pytest.mark.parametrize("reply", ["", "no idea", "99", "今天天气不错", "头晕", "\x00"])
def test_a_reply_that_says_nothing_changes_nothing(reply):
    consultation = Consultation(EXAMINED)
    with pytest.raises(TcmsdError, match="没有从这句话中读出"):
        consultation.answer(reply)
    assert consultation.transcript == []


def test_a_pulse_can_be_given_in_the_practitioners_shorthand():
    consultation = Consultation("头晕，舌红，苔黄")
    while consultation.question.kind != "pulse":
        consultation.answer("不知道")
    consultation.answer("口苦")
    assert consultation.record.history.endswith("补充：口苦")
    while consultation.question.kind != "pulse":
        consultation.answer("不知道")
    consultation.answer("弦滑")
    assert (states(consultation)["脉弦"], states(consultation)["脉滑"]) == ("present", "present")


@pytest.mark.parametrize(
    ("reply", "patient"), [("45", "女，45岁"), ("1.5岁", "女，18个月"), ("四十岁", "女，40岁")]
)
def test_the_age_is_asked_when_a_question_depends_on_it(reply, patient):
    consultation = Consultation(Record(history="小腹痛，刺痛，痛处固定，舌紫，苔薄白，脉涩", sex="女"))
    while consultation.question.kind != "age":
        consultation.answer("不知道")
    consultation.answer(reply)
    assert consultation.summary.patient == patient


def test_a_misread_tongue_stays_listed_so_that_it_can_be_corrected_again():
    consultation = Consultation("头晕，舌红")
    consultation.correct("舌红", "unknown")
    assert states(consultation)["舌红"] == "unknown"


def test_with_no_text_it_asks_for_the_complaint():
    consultation = Consultation()
    assert consultation.question.kind == "open"
    consultation.answer("咳嗽三天")
    assert consultation.record.history == "咳嗽三天"
    assert consultation.question.kind != "open"


def test_a_history_alone_is_no_complaint():
    assert Consultation("男，38岁，长期久坐，吸烟").question.kind == "open"


def test_the_transcript_does_not_pass_other_words_off_as_the_answer():
    consultation = Consultation(EXAMINED)
    consultation.answer("磨牙")
    question = consultation.question
    consultation.answer("否")
    assert consultation.transcript == ["补充：磨牙", f"{question.text} — 否"]


def test_an_emergency_in_an_answer_is_the_first_warning():
    consultation = Consultation("胃痛")
    assert not consultation.summary.emergency
    consultation.answer("今晨呕血")
    assert consultation.summary.emergency
    assert "立即就医" in consultation.summary.warnings[0]


def test_the_summary_says_what_is_unsettled():
    summary = Consultation(Record(history="头晕，舌红", findings={"盗汗": "unknown"})).summary
    assert "尚难区分" in summary.unsettled[0]
    assert {"未能确认：盗汗", "尚无记录：舌苔、脉象"} <= set(summary.unsettled)


def test_look_up_by_name_code_or_findings():
    knowledge = load_knowledge()
    assert look_up(knowledge, "腎陰虛")[0].name == "肾阴虚证"
    assert look_up(knowledge, "B03.01.03.06.02")[0].name == "气虚血瘀证"
    names = [entry.name for entry in look_up(knowledge, "畏寒 腰膝酸软")]
    assert "肾阳虚证" in names
    assert "肾阴虚证" not in names
    assert len(look_up(knowledge, "")) == len(knowledge.syndromes)
    assert look_up(knowledge, "zzz") == []
