import io

import pytest
import xlwt

import tcmsd
from tests.tables.test_reading import xlsx

HEADER = ["住院号", "主诉", "证型"]
ROWS = [HEADER, ["1", "头晕", "肝阳上亢证"], ["2", "咳嗽"]]


def xls_with_error():
    workbook, content = xlwt.Workbook(), io.BytesIO()
    sheet = workbook.add_sheet("病历")
    for number, row in enumerate(ROWS):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    sheet.row(2).set_cell_error(2, "#REF!")
    workbook.save(content)
    return content.getvalue()


FORMS = {
    "error": xlsx({"病历": ROWS}, lambda sheet: sheet.write_formula("C3", "=Z9", None, "#REF!")),
    "no stored value": xlsx({"病历": ROWS}, lambda sheet: sheet.write_formula("C3", "=Z9", None, "")),
    "pasted as text": xlsx({"病历": ROWS}, lambda sheet: sheet.write_string("C3", "#VALUE!")),
    "xls": xls_with_error(),
    "csv": "住院号,主诉,证型\n1,头晕,肝阳上亢证\n2,咳嗽,#DIV/0!\n".encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_error_is_empty_and_its_row_is_given(form, caplog):
    assert [record.syndrome for record in tcmsd.read_records(FORMS[form])] == ["肝阳上亢证", ""]
    (warning,) = caplog.messages
    assert " 3 (1 in all)" in warning


def test_a_formula_with_its_value_is_read_without_a_word(caplog):
    content = xlsx({"病历": ROWS}, lambda sheet: sheet.write_formula("C3", "=Z9", None, "肺气虚证"))
    assert tcmsd.read_records(content)[1].syndrome == "肺气虚证"
    assert caplog.messages == []


def test_a_hidden_sheet_is_named_and_read_only_when_asked_for(caplog):
    content = xlsx(
        {"本月": [["主诉"], ["口苦"]], "说明": [["三月导出"]], "空": [], "旧": ROWS}, lambda s: s.hide()
    )
    assert [record.complaint for record in tcmsd.read_records(content)] == ["口苦"]
    assert "not 说明 (" in caplog.text and "hidden sheets (旧)" in caplog.text
    assert len(tcmsd.read_records(content, sheet="旧")) == 2
    with pytest.raises(tcmsd.TcmsdError, match=r"hidden one \(旧\), name it with --sheet"):
        tcmsd.read_records(xlsx({"空": [], "旧": ROWS}, lambda sheet: sheet.hide()))
