import shlex

from tcmsd import store
from tcmsd.models.methods import train
from tcmsd.records.record import Record

TEXT = "腰膝酸软，头晕。舌淡红，苔薄白，脉细。"


def test_the_end_of_input_gives_the_summary(cli):
    outcome = cli("consult", TEXT, stdin="盗汗，无口苦\n")
    assert outcome.status == 0
    assert outcome.err.startswith("Consulting with the built-in knowledge")
    assert "（鉴别：" in outcome.err
    assert outcome.err.endswith("Next: tcmsd serve\n")
    for part in ("现有：腰膝酸软、头晕", "盗汗", "否认：口苦", "证候", "待定：", "辅助临床医师判断"):
        assert part in outcome.out


def test_json_is_one_document_after_answers_undo_and_nonsense(cli):
    outcome = cli("consult", TEXT, "--json", stdin="撤销\n1\nn\n撤销\nblah\n\n不知道\n结束\n是\n")
    first, *others = outcome.json["record"]["findings"].values()
    assert (first, set(others)) == ("present", {"unknown"})
    assert "可多选" in outcome.err
    assert len(outcome.json["transcript"]) == 2
    assert {"id", "uncertain", "warnings", "predictions", "unsettled"} <= outcome.json.keys()
    assert "没有可撤销" in outcome.err
    assert "没有从这句话中读出" in outcome.err


def test_answers_piped_in_gbk(cli):
    assert "PYTHONIOENCODING" in cli("consult", stdin="咳嗽，痰黄\r\n".encode("gbk")).error
    # These bytes are valid UTF-8 too.
    assert "> 头痛" in cli("consult", stdin="头痛\r\n".encode("gbk"), encoding="gbk").err
    summary = cli("consult", "--json", stdin="咳嗽，痰黄\r\n".encode("gbk"), encoding="gbk").json
    assert summary["record"]["history"] == "咳嗽，痰黄"


def test_bytes_in_the_argument_that_are_not_text(cli):
    assert cli("consult", "头晕\udcff", "--json", stdin="").json["findings"][0]["name"] == "头晕"


def test_an_emergency_comes_before_the_question_and_the_summary(cli):
    outcome = cli("consult", "胃痛，今晨呕血\x1b[2J", stdin="")
    assert outcome.err.index("立即就医") < outcome.err.index("1. ")
    assert "立即就医" in outcome.out.splitlines()[0]
    assert "\x1b" not in outcome.out + outcome.err


def test_a_trained_model_that_reads_only_the_complaint(cli):
    texts = {"肾阴虚": "腰酸，盗汗，五心烦热", "肾阳虚": "腰酸，畏寒，肢冷"}
    records = [Record(complaint=text, syndrome=label) for label, text in texts.items()] * 3
    train(records, method="svm", fields="complaint").save("mine")
    for label, text in texts.items():
        summary = cli("consult", "腰酸", "--model", "mine", "--json", stdin=text).json
        assert summary["predictions"][0]["syndrome"] == label
    assert set(
        cli("consult", "腰酸", "--model", "mine", "--json", stdin="").json["question"]["separates"]
    ) == set(texts)


def test_an_inquirer_is_refused_with_the_remedy(cli):
    with store.saving("asker", "inquirer", {}):
        pass
    assert "tcmsd diagnose --model asker" in cli("consult", TEXT, "--model", "asker").error


def test_the_line_that_predict_suggests_goes_on_with_the_same_case(cli):
    options = ["--candidates", "肾阴虚证,肾阳虚证", "--disease", "眩晕", "--lang", "zh"]
    predicted = cli("predict", TEXT, "--json", *options)
    words = shlex.split(predicted.err.splitlines()[-1])[1:]
    assert words == ["consult", TEXT, *options]
    assert cli(*words, "--json", stdin="").json["predictions"] == predicted.json["predictions"]
