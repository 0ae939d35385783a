import shlex

import pytest

import tcmsd
from tcmsd.records.unread import noticing_unread
from tcmsd.tables.options import parse_columns

ROW = {
    "主诉": "头晕",
    "现病史": "头晕三天",
    "首次 病程": "口苦，舌红苔黄",
    "家族史": "母亲头痛",
    "辨证依据": "口苦为肝火",
    "入院诊断": "眩晕",
    "科室": "发热门诊",
    "付费方式": "医保",
    "天数": 7,
    "evidence_for_1": "头晕",
}


def notice(rows, **options):
    records = tcmsd.read_records(rows, **options)
    assert list(noticing_unread(records)) == records
    return records


def test_only_a_column_of_the_patients_findings_is_named_and_its_remedy_works(caplog):
    notice([ROW] * 300)
    (warning,) = caplog.messages
    assert "not read (首次 病程);" in warning
    flags = shlex.split(warning.partition("pass ")[2].removesuffix("."))
    caplog.clear()
    (record,) = notice([ROW], columns=parse_columns(flags[1::2]))
    assert record.history == "头晕三天\n口苦，舌红苔黄" and caplog.messages == []


def test_a_column_that_is_filled_only_far_down_is_named(caplog):
    notice([{"主诉": "头晕", "补充": ""}] * 600 + [{"主诉": "头晕", "补充": "盗汗"}])
    assert "not read (补充)" in caplog.text


@pytest.mark.parametrize(
    "command", ["predict --input", "extract --input", "evaluate --method knowledge --data"]
)
def test_commands_name_it_once(cli, tmp_path, command):
    tcmsd.write_records(tmp_path / "ward.csv", [ROW | {"证型": "肝阳上亢证"}, ROW | {"证型": "肝火上炎证"}])
    assert cli(*command.split(), "ward.csv").err.count("not read (首次 病程)") == 1
