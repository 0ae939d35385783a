"""The page, in real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tcmsd.records.reader import read_records

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
CASE = "女，46岁。胁肋胀痛，善太息，嗳气。无口苦。"


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs Chromium or Chrome on PATH; on Debian, `apt-get install chromium fonts-noto-cjk`")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def page(browser, address):
    """Every test also checks that no script fails, and that nothing is asked of another host or stored."""
    page = browser.new_page()
    requests, faults = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.goto(address)
    yield page
    assert page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]
    page.close()
    assert faults == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(f"{address}/")] == []


def paste(page, text):
    page.get_by_label("病历或症状描述").fill(text)
    page.get_by_role("button", name="开始辨证").click()
    expect(page.locator("#result")).to_be_visible()


def ranking(page):
    return page.locator("#ranking .head").all_text_contents()


def marked(page, kind):
    return "".join(page.locator(f"#record-text mark.{kind}").all_text_contents())


def test_paste_read_correct_answer_and_undo(page, client):
    paste(page, CASE)
    expected = client.post("/api/predict", json={"text": CASE}).json()["predictions"]
    expect(page.locator("#ranking .name")).to_have_text([one["syndrome"] for one in expected])
    assert "善太息" in marked(page, "for")
    assert "口苦" in marked(page, "denied")
    first = ranking(page)

    page.locator("#finding-口苦").select_option("有")
    expect(page.locator("#steps li")).to_have_text(["更正：口苦 — 有"])
    corrected = ranking(page)
    assert corrected != first
    assert marked(page, "denied") == ""

    question = page.locator("#question").text_content()
    expect(page.locator("#separates")).to_contain_text("证、")
    page.locator("#options button").first.click()
    expect(page.locator("#question")).not_to_have_text(question)
    assert ranking(page) != corrected

    page.get_by_role("button", name="撤销").click()
    assert (page.locator("#question").text_content(), ranking(page)) == (question, corrected)
    page.get_by_role("button", name="撤销").click()
    assert ranking(page) == first
    expect(page.get_by_role("button", name="撤销")).to_be_disabled()


def test_markup_and_rare_characters_show_as_typed_with_marks_in_place(page):
    text = "𠮷𩸽😀<script>ran=1</script>，盗汗，\n𠀀<img src=x onerror=ran=1>，无头痛，五心烦热。&amp;"
    paste(page, text)
    assert page.locator("#record-text").text_content() == text
    assert page.locator("#record-text mark.for:not(.denied)").all_text_contents() == ["盗汗", "五心烦热"]
    assert marked(page, "denied").removeprefix("无") == "头痛"
    assert page.evaluate("window.ran") is None
    assert page.locator("#record-text :not(mark)").count() == 0


def test_evidence_against_comparison_lookup_and_print(page):
    paste(page, "畏寒肢冷，腰膝酸软，夜尿多，小便清长，口苦。舌淡胖，苔黄，脉沉迟。")
    assert "苔黄" in marked(page, "against") or "口苦" in marked(page, "against")
    first, second = page.locator("#ranking .name").all_text_contents()[:2]
    expect(page.locator("#right")).to_have_value(second)
    expect(page.locator("#left")).to_have_value(first)
    page.locator("#left").select_option("肾阳虚证")
    page.locator("#right").select_option("肾阴虚证")
    expect(page.locator("#comparison td:nth-child(2) b.present", has_text="畏寒")).to_be_visible()

    page.emulate_media(media="print")
    expect(page.locator("#ranking .reasons").last).to_be_visible()
    expect(page.locator("#question-card")).to_be_hidden()
    expect(page.locator("footer")).to_contain_text("辅助临床医师判断", use_inner_text=True)
    expect(page.locator("footer")).to_contain_text("由模型编写", use_inner_text=True)
    page.emulate_media(media="screen")

    page.get_by_role("button", name="查看条目").click()
    expect(page.locator("#entry h2")).to_contain_text(first)
    page.get_by_label("查询证候").fill("腎陰虛")
    expect(page.locator("#entry h2")).to_contain_text("肾阴虚证")


def test_by_keyboard_on_a_phone_with_an_emergency_on_top(page):
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("#text")).to_be_focused()
    page.keyboard.insert_text(CASE)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#question")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#steps li")).to_have_count(1)
    expect(page.locator("#question")).to_be_focused()

    page.locator("#reply").fill("hello")
    page.keyboard.press("Enter")
    expect(page.locator("#reply-error")).to_contain_text("没有从这句话中读出")
    page.locator("#reply").fill("今晨呕血一次")
    page.keyboard.press("Enter")
    expect(page.locator("#emergency")).to_contain_text("立即就医")
    expect(page.locator("#emergency")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_upload_and_download(page, tmp_path):
    source = tmp_path / "病历.csv"
    source.write_text("住院号,摘要\n00123,五心烦热，盗汗，腰膝酸软，舌红少苔\n", encoding="gb18030")
    page.get_by_role("link", name="批量处理").click()
    page.get_by_label("选择文件").set_input_files(source)
    page.get_by_role("button", name="处理并下载").click()
    expect(page.locator("#files-error")).to_contain_text("--column")

    page.get_by_label("指定列").fill("history=摘要")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="处理并下载").click()
    assert download.value.suggested_filename == "病历-辨证结果.xlsx"
    download.value.save_as(tmp_path / "result.xlsx")
    [record] = read_records(tmp_path / "result.xlsx")
    assert record.columns["住院号"] == "00123"
    assert "盗汗" in record.columns["evidence_for_1"]
    expect(page.locator("#files-status")).to_contain_text("已处理 1 份")
