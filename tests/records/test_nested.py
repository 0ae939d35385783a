import json

import pytest

from tcmsd import TcmsdError, read_records
from tcmsd.records.reader import requiring


def read(content, **options):
    return list(requiring(read_records(json.dumps(content).encode(), **options), "text"))


def test_fields_are_found_in_inner_objects():
    row = {"id": 7, "基本信息": {"性别": "女"}, "病历": {"入院": {"主诉": "头晕"}, "证型": "血虚证"}}
    (record,) = read([row])
    assert (record.id, record.sex, record.complaint, record.syndrome) == ("7", "女", "头晕", "血虚证")
    assert record.columns["病历"] == row["病历"]


def test_an_unknown_inner_name_is_listed_and_can_be_chosen():
    rows = [{"id": 7, "病历": {"摘要": "头晕"}}]
    with pytest.raises(TcmsdError, match=r"病历, 摘要.*--column history="):
        read(rows)
    assert read(rows, columns={"history": "摘要"})[0].history == "头晕"


@pytest.mark.parametrize(
    "content",
    [
        {"cases": [{"主诉": "头晕"}, {"主诉": "咳嗽"}]},
        {"A1": {"主诉": "头晕"}, "A2": {"主诉": "咳嗽"}},
        {"主诉": {"0": "头晕", "1": "咳嗽"}},
    ],
)
def test_several_records_in_one_object_are_not_read_as_one(content):
    with pytest.raises(TcmsdError, match="several records nested"):
        read(content)


def test_inner_texts_are_left_alone_where_the_text_is_elsewhere():
    row = {"摘要": "头晕", "随访": [{"text": "好转"}, {"text": "复发"}]}
    assert read([row], columns={"history": "摘要"})[0].history == "头晕"
    (record,) = read_records([{"证型": "血虚证", "findings": [{"text": "头晕", "start": 0}] * 2}])
    assert (record.syndrome, record.history) == ("血虚证", "")
