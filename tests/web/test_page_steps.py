"""A consultation on the page loses nothing and mixes nothing up, in real Chromium."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.web.test_page import CASE, DIARRHOEA, paste, reply, step

LONG = (
    "男，67岁。咳嗽气喘10年，加重3天。痰黄稠，量多，难咯，胸闷，发热，口渴，口苦，咽痛，鼻塞，头痛，头晕，耳鸣，心悸，"
    "失眠，多梦，乏力，自汗，纳差，腹胀，恶心，便秘，尿黄，腰酸，下肢水肿。无咯血，无胸痛，无盗汗，无畏寒，无呕吐，"
    "无腹泻，无尿痛。舌红，苔黄腻，脉滑数。"
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_an_age_is_typed_in_digits_and_the_next_patient_does_not_inherit_it(page):
    paste(page, "孩子咳嗽3天")
    expect(page.locator("#question")).to_contain_text("年龄")
    step(page, lambda: page.keyboard.type("12\n"))
    expect(page.locator("#patient")).to_have_text("12岁")
    assert page.locator("#steps li").count() == 1 and not page.locator("#options :checked").count()

    page.locator("#reply").fill("还没说完")
    press(page, "修改病历")
    page.locator("#keep").uncheck()
    paste(page, "患者男，70岁")
    expect(page.locator("#patient")).to_have_text("男，70岁")
    expect(page.locator("#steps li")).to_have_count(0)
    expect(page.locator("#undo")).to_be_disabled()
    expect(page.locator("#reply")).to_have_value("")


@pytest.mark.parametrize("button", ["确定", "提交"])
def test_ticks_and_typed_words_both_count(page, button):
    paste(page, "男，40岁，咳嗽咳痰3天")
    page.locator("#options input[value=痰白]").check()
    page.locator("#reply").fill("还有鼻塞")
    step(page, lambda: press(page, button))
    for name in ("痰白", "鼻塞"):
        expect(page.locator(f"#finding-{name}")).to_have_value("present")


def test_a_record_and_a_warning_go_only_when_confirmed(page):
    paste(page, CASE)
    press(page, "新病例")
    press(page, "返回本例")
    step(page, lambda: reply(page, "今晨呕血一次"))
    press(page, "撤销")
    press(page, "保留提示")
    expect(page.locator("#emergency")).to_contain_text("呕血")
    press(page, "撤销")
    press(page, "已核实，撤去提示")
    expect(page.locator("#emergency")).to_be_hidden()
    press(page, "新病例")
    press(page, "清除")
    expect(page.locator("#text")).to_have_value("")


def test_a_long_note_by_keyboard_and_a_comparison_that_fits_the_patient(page):
    paste(page, LONG)
    for key in ("Shift+Tab", "Enter", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#ranking .head").nth(1)).to_be_focused()

    page.locator("#finding-口苦").focus()
    step(page, lambda: page.keyboard.press("ArrowDown"))
    page.keyboard.press("ArrowDown")
    expect(page.locator("#steps li")).to_have_text(["更正：口苦 — 既往"])

    for name in ("痰热郁肺证", "痰热闭肺证"):
        page.get_by_label("与其他证候对比").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#right")).to_have_value(name)
        expect(page.locator("#comparison td:nth-child(3)", has_text="痰").first).to_be_visible()
        expect(page.locator("#comparison")).not_to_contain_text("指纹")


def test_a_question_says_what_it_is_about(page):
    paste(page, "男，30岁。感冒2天，头痛。")
    asked = []
    while page.locator("#options button").count() and len(asked) < 8:
        asked.append(page.locator("#question").text_content())
        step(
            page,
            lambda: (
                reply(page, "有")
                if page.locator("#options input").count() and "疼" in asked[-1]
                else page.locator("#options button").last.click()
            ),
        )
    about_pain = [text for text in asked if "疼" in text]
    assert about_pain and all("头" in text for text in about_pain)


def test_an_input_method_chooses_its_words_without_answering(page):
    paste(page, DIARRHOEA)
    session = page.context.new_cdp_session(page)

    def compose(spelling, key, words, modifiers=0):
        session.send("Input.imeSetComposition", {"text": spelling, "selectionStart": 2, "selectionEnd": 2})
        event = {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)
        session.send("Input.insertText", {"text": words})

    page.locator("#reply").focus()
    compose("koukou", "1", "口苦")
    compose("erming", "Enter", "耳鸣")
    expect(page.locator("#reply")).to_have_value("口苦耳鸣")
    assert not page.locator("#options :checked").count()
    step(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#steps li")).to_have_text(["补充：口苦耳鸣"])

    press(page, "修改病历")
    compose("daohan", "Enter", "盗汗", modifiers=2)
    assert page.locator("#consult-view").get_attribute("aria-busy") == "false"
    expect(page.locator("#record-form")).to_be_visible()


def test_what_went_unread_was_guessed_or_must_be_ruled_out_is_shown(page):
    def with_doubts(route):
        summary = route.fetch().json()
        summary["warnings"].insert(0, "请先排除脑卒中。")
        summary["findings"][0]["learned"] = True
        route.fulfill(json=summary)

    page.route(
        "**/api/consult", with_doubts
    )  # which texts the learned models doubt changes with each fitting
    paste(page, "女，59岁，糖尿病10年。口干多饮，多食易饥，多尿，消瘦，家住河东。")
    expect(page.locator("#unread")).to_contain_text("家住河东")
    expect(page.locator("#rule-out")).to_have_text("请先排除脑卒中。")
    expect(page.locator(".chip small").last).to_have_text("推测")
    expect(page.locator("#diseases")).to_contain_text("消渴（糖尿病）")


@pytest.mark.parametrize("height", ["297mm", "210mm", "170mm"])
def test_no_printed_page_ends_in_a_heading_or_divides_a_syndrome(page, tmp_path, height):
    paste(page, LONG)
    page.pdf(path=tmp_path / "summary.pdf", width="210mm", height=height)
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "summary.pdf", "-"], encoding="utf-8")
    pages = [
        ["".join(line.split()) for line in one.splitlines() if line.strip()] for one in text.split("\f")[:-1]
    ]
    headings = page.locator("#result h2").evaluate_all("all => all.map(one => one.firstChild.data.trim())")
    names = page.locator("#ranking .name").all_text_contents()
    assert len(pages) > 1 and all(f"{heading}：" in text for heading in ("四诊摘要", "辨证依据"))
    for lines in pages:
        assert lines[-1] not in headings and not (
            lines[-1].startswith(tuple(names)) and lines[-1].endswith("%")
        )
        assert not lines[0].startswith(("支持", "不支持", "近义", "B0"))
