import pytest

import tcmsd

FORM = "发育正常，面色少华，全身无黄染，腹部无压痛，四肢无浮肿"


def findings(count, column):
    exam = "{}，咽红。舌红，苔黄。" if column == "exam" else "体格检查：{}，咽红。舌红，苔黄。"
    rows = [{"history": f"咳嗽{number}天。"} for number in range(count)]
    for number, row in enumerate(rows):
        row[column] = row.get(column, "") + exam.format(FORM).replace("，咽红", "，咽红" * (number == 0))
    return {one.finding: one.routine for one in tcmsd.extract(rows)[0].findings}


@pytest.mark.parametrize("column", ["exam", "history"])
def test_what_every_examination_of_a_file_says_is_routine(column):
    routine = findings(30, column)
    assert routine["面色无华"] and routine["压痛"]
    assert not (routine["咳嗽"] or routine["咽红"] or routine["舌红"])


def test_a_few_records_show_no_template():
    assert not findings(5, "exam")["面色无华"]
