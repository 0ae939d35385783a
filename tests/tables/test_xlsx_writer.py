import datetime
import io
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from tcmsd.tables.targets import InMemory
from tcmsd.tables.xlsx_writer import PERCENT, RED, workbook_writer
from tests.workbooks import coloured_cells, sheets_of

DAY = datetime.date(2024, 3, 5)


def fill(book):
    rows, rates = book.sheet("记录"), book.sheet("合格率", ["科室", "比例"], formats={"比例": PERCENT})
    book.sheet("空", ["甲"])
    rows.write({"日期": DAY, "证候": "=1+1"}, {"证候": RED})
    rates.write({"比例": 0.5, "科室": "内科"})
    rows.write({"备注": "复诊" * 40}, {"证候": RED})


@pytest.mark.parametrize("in_memory", [False, True])
def test_several_sheets_with_colours_filters_and_widths(tmp_path, in_memory):
    target = InMemory(".xlsx") if in_memory else tmp_path / "a.xlsx"
    with workbook_writer(target) as book:
        fill(book)
    content = target.stream.getvalue() if in_memory else target.read_bytes()
    assert list(tmp_path.iterdir()) == ([] if in_memory else [target])
    assert CalamineWorkbook.from_filelike(io.BytesIO(content)).sheet_names == ["记录", "合格率", "空"]
    assert sheets_of(content) == {
        "记录": [{"日期": DAY, "证候": "=1+1", "备注": ""}, {"日期": "", "证候": "", "备注": "复诊" * 40}],
        "合格率": [{"科室": "内科", "比例": 0.5}],
        "空": [],
    }
    assert coloured_cells(content, RED) == {"B2", "B3"}
    xml = zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml").decode()
    assert 'state="frozen"' in xml
    assert '<autoFilter ref="A1:C3"/>' in xml
    assert 'min="3" max="3" width="50.' in xml


def test_a_fault_leaves_the_earlier_workbook(tmp_path):
    path = tmp_path / "a.xlsx"
    with workbook_writer(path) as book:
        book.sheet("earlier")
    earlier = path.read_bytes()
    with pytest.raises(KeyboardInterrupt), workbook_writer(path) as book:
        fill(book)
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == earlier
