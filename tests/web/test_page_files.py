"""The page's uploads, in real Chromium."""

import os
import zipfile

import pytest
from playwright.sync_api import expect

from tcmsd.records.reader import read_records
from tcmsd.records.writer import write_records
from tcmsd.tables.xlsx_writer import workbook_writer
from tests.studies.ward import ward
from tests.workbooks import sheets_of

WARD = """住院号,姓名,性别,科室,摘要,脉象,中医病名,证型
00123,张三,男,肾病科,五心烦热，盗汗，腰膝酸软，舌红少苔,细数,腰痛,腎陰虛型
00124,李四,男,妇科,今晨呕血,弦,痛经,气滞血瘀证
合计,2,,,,,,
制表人：王五,,,,,,,
"""


@pytest.fixture
def page(page):
    page.get_by_role("link", name="批量处理").click()
    return page


def choose(page, path):
    page.get_by_label("选择文件").set_input_files(path)
    expect(page.locator("#file-options")).to_be_visible()


def role(page, column):
    return page.get_by_label(f"“{column}”的用途")


def run(page, job, folder):
    page.locator(f"[name=job][value={job}]").check()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="处理并下载").press("Enter")
    result = folder / download.value.suggested_filename
    download.value.save_as(result)
    expect(page.locator("#files-status a")).to_be_focused()
    return result


def count(page, title):
    return page.locator(f".counts dt:text-is('{title}') + dd").text_content()


def test_every_job_with_the_columns_as_the_user_set_them(page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 700})
    (tmp_path / "病历.csv").write_text(WARD, encoding="gb18030")
    choose(page, tmp_path / "病历.csv")
    expect(page.locator("#file-facts")).to_contain_text("2 份病历")
    assert [role(page, name).input_value() for name in ("住院号", "摘要", "脉象")] == ["id", "", "pulse"]
    expect(page.locator("#preview-warnings")).to_contain_text("「各列用途」现病史＝摘要")
    role(page, "摘要").select_option("现病史")
    expect(page.locator("#preview-warnings")).not_to_contain_text("摘要")
    assert role(page, "科室").input_value() == "department"
    role(page, "脉象").select_option("")
    role(page, "姓名").select_option("删去此列")

    result = run(page, "predict", tmp_path)
    assert result.name == "病历-辨证结果.xlsx"
    first, second = read_records(result)
    assert (first.id, second.id, first.exam) == ("00123", "00124", "")
    assert "张三" not in first.columns.values()
    assert any("阴虚" in str(cell) for cell in first.columns.values())
    expect(page.locator("#files-status")).to_contain_text("已处理 2 份")
    expect(page.locator("#files-status")).to_contain_text("1 份可能是急症")
    assert page.locator("#progress").evaluate("bar => [bar.value, bar.max]") == [2, 2]

    page.get_by_label("下载为").select_option("JSON Lines")
    assert read_records(run(page, "normalize", tmp_path))[0].syndrome == "肾阴虚证"
    findings = read_records(run(page, "extract", tmp_path))[0].columns["findings"]
    assert "盗汗" in [one["finding"] for one in findings]
    assert not read_records(run(page, "check", tmp_path))[1].columns["passed"]
    assert count(page, "与性别或年龄不符") == "1"
    expect(page.locator("#files-status tbody tr", has_text="妇科")).to_contain_text("0.0%")
    assert "--" not in page.locator("#files-form").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_failure_late_in_the_work_is_shown_and_gives_no_download(page, tmp_path):
    (tmp_path / "病历.csv").write_text(f"主诉,备注\n头晕,{'长' * 40_000}\n", encoding="utf-8")
    choose(page, tmp_path / "病历.csv")
    page.get_by_role("button", name="处理并下载").click()
    expect(page.locator("#files-error")).to_contain_text("32,767")
    expect(page.locator("#files-status a")).to_have_count(0)


def test_a_refused_file_is_mended_and_its_options_stay_with_it(page, tmp_path):
    source = tmp_path / "病历.csv"
    source.write_text("住院号,主诉\n1,头晕,多出,两格\n2,咳嗽\n", encoding="utf-8")
    choose(page, source)
    expect(page.locator("#preview-error")).not_to_contain_text("--")
    page.locator("#preview-error").get_by_role("button", name="跳过损坏的行").click()
    page.keyboard.press("Space")
    expect(page.locator("#file-facts")).to_contain_text("1 份病历")
    page.get_by_role("checkbox", name="隐去个人信息").check()

    source.write_text("住院号,主诉\n1,头晕\n2,咳嗽\n", encoding="utf-8")
    os.utime(source, (0, source.stat().st_mtime + 60))
    page.get_by_role("button", name="处理并下载").click()
    expect(page.locator("#files-error")).to_contain_text("在「选择文件」中再选一次")
    choose(page, source)
    expect(page.locator("#file-options input:checked")).to_have_id("mask")
    assert [record.complaint for record in read_records(run(page, "predict", tmp_path))] == ["头晕", "咳嗽"]


def test_what_is_dropped_or_masked_stays_so(page, tmp_path):
    source = tmp_path / "病历.csv"
    source.write_text("住院号,姓名,监护人,批次,主诉\n1,张三,李四,X2024,头晕\n", encoding="utf-8")
    choose(page, source)
    role(page, "姓名").select_option("删去此列")
    role(page, "批次").select_option("照录，不隐去")
    page.get_by_role("checkbox", name="隐去个人信息").check()
    page.get_by_role("checkbox", name="跳过损坏的行").check()
    choose(page, source)
    (record,) = read_records(run(page, "predict", tmp_path))
    assert [record.columns.get(name) for name in ("姓名", "监护人", "批次")] == [None, "***", "X2024"]
    expect(page.locator("#files-status")).to_contain_text("「照录，不隐去」")


def test_a_kept_id_is_still_the_id(page, tmp_path):
    source = tmp_path / "病历.csv"
    source.write_text("住院号,主诉\n0012301,头晕（0012301）\n", encoding="utf-8")
    choose(page, source)
    role(page, "住院号").select_option("照录，不隐去")
    page.get_by_role("checkbox", name="隐去个人信息").check()
    (record,) = read_records(run(page, "predict", tmp_path))
    assert record.id == record.columns["住院号"] == "0012301"
    assert "0012301" not in record.complaint


def test_a_sheet_is_chosen_from_a_list(page, tmp_path):
    with workbook_writer(tmp_path / "病区.xlsx") as book:
        for title, complaint in (("一病区", "头晕"), ("二病区", "咳嗽")):
            book.sheet(title).write({"住院号": "1", "主诉": complaint})
    choose(page, tmp_path / "病区.xlsx")
    page.locator("#preview-error").get_by_role("button", name="工作表").click()
    expect(page.locator("#sheet")).to_be_focused()
    page.locator("#sheet").select_option("二病区")
    expect(page.locator("#file-columns")).to_contain_text("咳嗽")
    expect(page.locator("#preview-error")).to_be_hidden()


def test_a_flag_becomes_its_control_in_either_language(page):
    sentences = {
        "name it with --column history=NAME.": "name it with 「各列用途」中的“现病史”.",
        "请用 --column history=列名 指明。": "请用「各列用途」中的“现病史”指明。",
        '加上 --column history=甲 --column "history=乙 丙"。': "使用「各列用途」现病史＝甲、现病史＝乙 丙。",
        "pass --mask or --drop 姓名 --drop 电话.": "pass 「隐去个人信息」 or 「删去此列」姓名、电话.",
        "请用--encoding指明；缺少：sex、disease_code。": "请用「编码」指明；缺少：性别、病名代码。",
        "no column of syndrome labels": "no column of syndrome labels",
    }
    script = """async sentences => {
        const { withControls } = await import("./static/controls.js");
        return sentences.map(one => withControls(one).map(part => part.textContent ?? part).join(""));
    }"""
    assert page.evaluate(script, list(sentences)) == list(sentences.values())


def test_a_study(page, tmp_path):
    write_records(tmp_path / "病历.xlsx", ward(40))
    choose(page, tmp_path / "病历.xlsx")
    page.locator("[name=job][value=study]").check()
    page.get_by_role("group", name="分组比较").get_by_label("分级").check()
    page.locator("#where-column").select_option("分级")
    page.get_by_role("button", name="处理并下载").click()
    expect(page.locator("#files-error")).to_contain_text("「只纳入」")
    page.get_by_label("等于").fill("轻度；重度")
    result = run(page, "study", tmp_path)
    assert result.name == "病历-证候分布研究.zip"
    assert count(page, "纳入分析") == str(sum(row["分级"] != "中度" for row in ward(40)))
    with zipfile.ZipFile(result) as archive:
        assert {"study.docx", "figures/syndromes.png"} <= set(archive.namelist())
        assert "分级" in sheets_of(archive.read("study.xlsx"))["数据矩阵"][0]
