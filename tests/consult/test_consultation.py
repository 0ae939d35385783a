import pytest

from tcmsd.consult.consultation import Consultation
from tcmsd.errors import TcmsdError
from tcmsd.models.methods import train
from tcmsd.records.record import Record

EXAMINED = "腰膝酸软，头晕。舌淡红，苔薄白，脉细。"


YES_OR_NO = "女，38岁，情绪低落3个月"  # its first question has one finding
MOUTH = "男，40岁，胁痛，易怒，舌红，苔黄，脉弦"


def until(consultation, wanted):
    while not wanted(consultation.question):
        consultation.answer("不知道")
    return consultation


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
    consultation = Consultation(YES_OR_NO)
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
    consultation.answer("1")
    consultation.answer("夜间盗汗")
    assert consultation.summary.predictions != before
    assert (
        consultation.summary.predictions == consultation.model.predict([consultation.record])[0].predictions
    )
    assert Consultation(consultation.record).summary == consultation.summary


def test_an_answer_can_carry_free_text():
    consultation = Consultation(YES_OR_NO)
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
    consultation = Consultation(Record(history="患儿咳嗽", sex="女"))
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
    consultation = Consultation(YES_OR_NO)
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


@pytest.mark.parametrize(
    ("reply", "state"), [("不苦", "denied"), ("有点苦", "present"), ("口不苦", "denied")]
)
def test_a_natural_reply_finds_its_option(reply, state):
    consultation = until(Consultation(MOUTH), lambda question: "口苦" in question.offered())
    asked = consultation.question
    consultation.answer(reply)
    assert states(consultation)["口苦"] == state
    assert consultation.transcript[-1] == f"{asked.text} — {reply}"
    assert set(consultation.question.offered()).isdisjoint(asked.offered())


def test_options_not_chosen_are_neither_denied_nor_listed():
    consultation = Consultation("咳嗽三天")
    labels = [option.label for option in consultation.question.options]
    for reply in ("痰黄、痰稠", f"{labels.index('痰黄') + 1} {labels.index('痰稠') + 1}", "黄稠", "痰黄而稠"):
        consultation.answer(reply)
        assert states(consultation) == dict.fromkeys(["咳嗽", "咳痰", "痰黄", "痰稠"], "present"), reply
        consultation.undo()


@pytest.mark.parametrize("text", ["失眠多梦，心悸", "咳嗽三天", "男，60岁，胸痛"])
def test_a_bare_yes_to_a_choice_confirms_nothing_and_is_followed_up(text):
    consultation = Consultation(text)
    offered = consultation.question.offered()
    consultation.answer("yes")
    assert "present" not in consultation.record.findings.values()
    assert Consultation(consultation.record).question.finding in offered


@pytest.mark.parametrize("reply", ["跳过", "不知道", "?"])
def test_the_opening_can_be_skipped(reply):
    consultation = Consultation("男，38岁")
    consultation.answer(reply)
    assert consultation.question.kind != "open"
    assert consultation.summary.findings == []


def test_a_repeated_emergency_is_never_refused():
    consultation = Consultation("胃痛，呕血")
    consultation.answer("今天又呕血了")
    assert consultation.summary.emergency
    assert consultation.transcript == ["补充：今天又呕血了"]


@pytest.mark.parametrize(
    ("reply", "now"),
    [
        ("舌红苔黄", "舌红 苔黄 脉沉 脉细"),
        ("脉浮数", "舌淡 舌胖 苔白 苔腻 脉浮 脉数"),
        ("脉细", "舌淡 舌胖 苔白 苔腻 脉细"),
        ("舌有齿痕", "舌淡 舌胖 齿痕舌 苔白 苔腻 脉沉 脉细"),
    ],
)
def test_a_typed_tongue_or_pulse_replaces_the_earlier_one(reply, now):
    consultation = Consultation("头晕，舌淡胖，苔白腻，脉沉细")
    consultation.answer(reply)
    assert {name for name, state in states(consultation).items() if state != "unknown"} == {
        "头晕",
        *now.split(),
    }
    assert not any("不一致" in warning for warning in consultation.summary.warnings)


def test_a_tongue_can_go_back_to_what_it_was():
    consultation = Consultation("头晕，舌淡")
    consultation.answer("舌红")
    consultation.answer("舌淡")
    assert (states(consultation)["舌淡"], states(consultation)["舌红"]) == ("present", "unknown")


def test_an_edit_wins_over_older_answers_about_what_it_changes():
    answers = {"盗汗": "denied", "口苦": "present", "头晕": "denied", "脉弦": "present"}
    consultation = Consultation(Record(history="头晕，耳鸣", findings=answers))
    consultation.edit("头晕，耳鸣，盗汗，脉细")
    assert consultation.record.findings == {"口苦": "present", "头晕": "denied"}
    assert states(consultation)["盗汗"] == "present"
    assert consultation.undo()
    assert consultation.record.findings == answers


def test_an_answer_settles_a_warning():
    consultation = Consultation("头晕，口苦，无口苦")
    assert any("口苦" in warning for warning in consultation.summary.warnings)
    consultation.correct("口苦", "present")
    assert not any("口苦" in warning for warning in consultation.summary.warnings)


def test_only_its_own_finding_dismisses_an_emergency():
    consultation = Consultation("胃痛，今晨呕血")
    for change in (lambda: consultation.correct("出血", "denied"), lambda: consultation.answer("没有出血")):
        change()
        assert (consultation.summary.emergencies, states(consultation)["呕血"]) == (["呕血"], "present")
        consultation.undo()
    consultation.correct("呕血", "denied")
    assert not consultation.summary.emergency


def test_entries_are_the_pictures_that_fit_the_patient():
    entries = Consultation("患儿，1岁，腹泻，蛋花样便").entries(["湿热泻证", "肾阳虚证", "本院自定证"])
    assert list(entries) == ["湿热泻证", "肾阳虚证"]
    assert entries["湿热泻证"].disease == "小儿泄泻"


@pytest.mark.parametrize("method", ["svm", "dt"])
def test_the_baselines_hear_answers(method):
    texts = {"肾阴虚证": ("盗汗", "五心烦热"), "肾阳虚证": ("畏寒", "肢冷")}
    records = [Record(history="，".join(["腰酸", *text]), syndrome=label) for label, text in texts.items()]
    model = train(records * 3, method=method)
    for (label, own), other in zip(texts.items(), reversed(texts.values()), strict=True):
        answers = dict.fromkeys(own, "present") | dict.fromkeys(other, "denied")
        [answer] = model.predict([Record(history="，".join(["腰酸", *other]), findings=answers)])
        assert answer.predictions[0].syndrome == label
        if method == "svm":
            assert {one.finding for one in answer.predictions[0].evidence} >= set(own)
            [denying] = model.predict([Record(history="腰酸", findings=dict.fromkeys(other, "denied"))])
            assert denying.predictions[0].syndrome == label
