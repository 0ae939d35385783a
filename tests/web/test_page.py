"""The page's consultation and look-up, in real Chromium."""

import re
from functools import partial

from playwright.sync_api import expect

CASE = "女，46岁。胁肋胀痛，善太息，嗳气。无口苦。"
DIARRHOEA = "女，35岁，腹泻半年，纳差，乏力。无便血，无发热。"


def paste(page, text):
    page.get_by_label("病历或症状描述").fill(text)
    page.get_by_role("button", name="开始辨证").click()
    expect(page.locator("#result")).to_be_visible()


def ranking(page):
    return page.locator("#ranking .head").all_text_contents()


def step(page, act):
    """Do something that makes a step, and wait for the page to show it."""
    before = page.locator("#steps li").count()
    act()
    expect(page.locator("#steps li").nth(before)).to_be_attached()


def reply(page, text):
    page.locator("#reply").fill(text)
    page.locator("#reply").press("Enter")


def reach_a_choice(page):
    while not page.locator("#options input").count():
        step(page, page.locator("#options button").last.click)


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}")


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
    page.locator("#options").get_by_text(re.compile("^(否|都没有)$")).click()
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
    assert page.locator("#record-text mark:not(.denied)").all_text_contents() == ["盗汗", "五心烦热"]
    assert marked(page, "denied").removeprefix("无") == "头痛"
    assert page.evaluate("window.ran") is None
    assert page.locator("#record-text :not(mark)").count() == 0


def test_several_choices_are_one_answer(page):
    paste(page, DIARRHOEA)
    reach_a_choice(page)
    expect(page.get_by_role("button", name="确定", exact=True)).to_be_disabled()
    boxes = page.locator("#options input").all()[:2]
    labels = [box.get_attribute("value") for box in boxes]
    for box in boxes:
        box.check()
    step(page, page.get_by_role("button", name="确定", exact=True).click)
    expect(page.locator("#steps li").last).to_contain_text("、".join(labels))
    assert page.locator(".chip.present.from-answer").count() >= 2


def test_a_small_childs_consultation_runs_to_its_end_by_the_digit_keys(page):
    paste(page, "患儿，男，1岁，腹泻2天")
    expect(page.locator("#diagnosis")).to_be_empty()
    asked = []
    while (last := page.locator("#options [data-key]").last).count():
        asked.append(
            (page.locator("#question").text_content(), page.locator("#question-card.urgent").count())
        )
        step(page, partial(page.keyboard.press, last.get_attribute("data-key")))
        expect(page.locator("#question")).to_be_focused()
    assert len(asked) == len(set(asked))
    assert any(urgent for _, urgent in asked[:3])
    assert any("指纹" in question for question, _ in asked)


def test_the_open_question_can_be_skipped_and_a_typed_tongue_replaces_the_earlier(page):
    paste(page, "")
    question = page.locator("#question").text_content()
    assert ranking(page) == []
    step(page, page.get_by_role("button", name="跳过").click)
    expect(page.locator("#question")).not_to_have_text(question)
    step(page, lambda: reply(page, "头晕，舌红"))
    step(page, lambda: reply(page, "舌淡"))
    expect(page.locator("#finding-舌淡")).to_have_value("present")
    expect(page.locator(".chip.present #finding-舌红")).to_have_count(0)


def test_editing_the_text_wins_over_older_answers_about_it_and_keeps_the_rest(page):
    paste(page, CASE)
    step(page, lambda: page.locator("#finding-嗳气").select_option("无"))
    step(page, lambda: page.locator("#finding-口苦").select_option("既往"))
    page.get_by_role("button", name="修改病历").click()
    page.locator("#text").fill(CASE.replace("无口苦", "口苦"))
    step(page, page.get_by_role("button", name="开始辨证").click)
    expect(page.locator("#finding-口苦")).to_have_value("present")
    expect(page.locator("#finding-嗳气")).to_have_value("denied")


def test_an_emergency_goes_only_by_a_deliberate_step(page):
    paste(page, "男，60岁。胃痛，口苦，今晨呕血一次。")
    warning, dialog = page.locator("#emergency"), page.get_by_role("alertdialog")
    step(page, lambda: page.locator("#finding-口苦").select_option("无"))
    step(page, lambda: reply(page, "今天又呕血了"))
    expect(warning).to_contain_text("立即就医")

    page.get_by_role("button", name="核对所见").click()
    expect(page.locator("#finding-呕血")).to_be_focused()
    for refusal in ("Enter", "Escape"):
        page.locator("#finding-呕血").select_option("无")
        expect(dialog).to_contain_text("呕血")
        page.keyboard.press(refusal)
        expect(page.locator("#finding-呕血")).to_have_value("present")
        expect(page.locator("#finding-呕血")).to_be_focused()
        expect(warning).to_be_visible()

    reply(page, "没有呕血")
    dialog.get_by_role("button", name="撤去提示").click()
    expect(warning).to_be_hidden()
    expect(page.locator("#steps li").last).to_contain_text("撤去急症提示：呕血")
    page.get_by_role("button", name="撤销").click()
    expect(warning).to_be_visible()


def test_the_disease_the_elements_and_the_reasoning(page, client):
    page.context.grant_permissions(["clipboard-read"])
    paste(page, DIARRHOEA)
    expected = client.post("/api/predict", json={"text": DIARRHOEA}).json()
    elements = expected["elements"]
    heights = [elements["probabilities"][name] for name in elements["location"] + elements["nature"]]
    assert "脾" in elements["location"]
    assert page.locator("#elements progress").evaluate_all("bars => bars.map(bar => bar.value)") == heights
    page.get_by_role("button", name="复制").click()
    copied = page.evaluate("navigator.clipboard.readText()").split()
    assert copied == [f"{heading}：{text}" for heading, text in expected["chart_note"].items()]

    disease = page.locator("#diseases button").first
    expect(disease).to_contain_text("泄泻")
    step(page, disease.click)
    expect(disease).to_have_attribute("aria-pressed", "true")
    expect(disease).to_be_focused()
    narrowed = client.post("/api/predict", json={"text": DIARRHOEA, "disease": "泄泻"}).json()["predictions"]
    expect(page.locator("#ranking .name")).to_have_text([one["syndrome"] for one in narrowed])


def test_a_comparison_stays_as_chosen_and_is_printed(page):
    paste(page, "畏寒肢冷，腰膝酸软，夜尿多，小便清长，口苦。舌淡胖，苔黄，脉沉迟。")
    assert "苔黄" in marked(page, "against") or "口苦" in marked(page, "against")
    first, second = page.locator("#ranking .name").all_text_contents()[:2]
    expect(page.locator("#left")).to_have_value(first)
    expect(page.locator("#right")).to_have_value(second)
    step(page, lambda: reply(page, "耳鸣"))
    page.locator("#left").select_option("肾阳虚证")
    page.get_by_label("与其他证候对比").fill("肾阴虚证")
    page.keyboard.press("Enter")
    expect(page.locator("#right")).to_have_value("肾阴虚证")

    step(page, lambda: reply(page, "盗汗，咳嗽，痰黄"))
    expect(page.locator("#comparison td:nth-child(3) b.present", has_text="盗汗")).to_be_visible()
    for _ in range(2):
        page.get_by_role("button", name="撤销").click()
    assert [page.locator(side).input_value() for side in ("#left", "#right")] == ["肾阳虚证", "肾阴虚证"]
    expect(page.locator("#comparison td:nth-child(3) b:not(.present)", has_text="盗汗")).to_be_visible()

    page.emulate_media(media="print")
    for part in ("#comparison", "#right", "#reasoning", "#elements", "#ranking li:last-child .reasons"):
        expect(page.locator(part)).to_be_visible()
    expect(page.locator("#question-card")).to_be_hidden()
    expect(page.locator("footer")).to_contain_text("辅助临床医师判断", use_inner_text=True)
    expect(page.locator("footer")).to_contain_text("由模型编写", use_inner_text=True)
    page.emulate_media(media="screen")

    page.get_by_role("button", name="查看条目").click()
    expect(page.locator("#entry h2")).to_contain_text(first)


def test_look_up_by_alias_code_disease_and_findings(page, client):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("link", name="证候查询").click()
    query, title = page.get_by_label("查询证候"), page.locator("#entry h2")
    expect(query).to_be_focused()
    code = client.post("/api/lookup", json={"query": "肾阳虚证"}).json()["syndromes"][0]["code"]
    for typed, name in (
        ("肝气郁结", "肝[郁气]"),
        ("腎陰虛", "肾阴虚证"),
        (code, "肾阳虚证"),
        ("泄泻", "泄泻"),
    ):
        query.fill(typed)
        expect(title).to_contain_text(re.compile(f"^{name}"))
    expect(page.locator("#entry thead")).to_contain_text("脾胃虚弱证")
    assert page.locator("#entry thead th").count() >= 4
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    query.fill("五心烦热 腰膝酸软 水样便 无盗汗")
    expect(page.locator("#entry .done")).to_contain_text("未载")
    expect(page.locator("#entry .done")).not_to_contain_text("盗汗")
    second = page.locator("#matches button").nth(1).evaluate("item => item.firstChild.textContent")
    query.press("ArrowDown")
    expect(title).to_contain_text(second)
    query.fill("潮热 颧红 五心烦热 无盗汗")
    expect(page.locator("#matches")).to_contain_text("已否认：盗汗")


def test_a_term_with_no_entry_says_so_and_back_returns(page, client, real_data):
    real_data("gbt-codes")
    page.get_by_role("link", name="证候查询").click()
    query, entry = page.get_by_label("查询证候"), page.locator("#entry")
    query.fill("寒痰聚胃证")
    expect(entry.locator("h2")).to_contain_text(re.compile("^寒痰聚胃证GB/T 15657 B0"))
    expect(entry).to_contain_text("知识库中没有它的条目")
    entries = client.post("/api/lookup", json={}).json()["syndromes"]
    expect(page.locator("#model")).to_contain_text(f" {len(entries)} 个证候")
    narrower = next(one["name"] for one in entries if one["broader"] == "肝实证")
    query.fill(narrower)
    entry.get_by_role("button", name="肝实证").click()
    expect(entry.locator("h2")).to_contain_text(re.compile("^肝实证"))
    expect(entry.get_by_role("button", name=narrower, exact=True)).to_be_visible()
    page.go_back()
    expect(entry.locator("h2")).to_contain_text(re.compile(f"^{narrower}"))
    expect(query).to_be_visible()


def test_the_page_sends_the_token_of_its_address(page, address):
    with page.expect_request("**/api/info") as asked:
        page.goto(f"{address}/?token=ours")
    assert asked.value.headers["authorization"] == "Bearer ours"


def test_by_keyboard_on_a_phone_with_an_emergency_on_top(page):
    page.set_viewport_size({"width": 360, "height": 700})
    keys, question = page.keyboard, page.locator("#question")
    expect(page.locator("#text")).to_be_focused()
    keys.insert_text(DIARRHOEA)
    keys.press("Control+Enter")
    for presses in ("1", "Tab Space"):
        expect(question).to_be_focused()
        expect(question).to_be_in_viewport()
        *first, last = presses.split() + (["Enter"] if page.locator("#options input").count() else [])
        for key in first:
            keys.press(key)
        step(page, partial(keys.press, last))
    expect(question).to_be_focused()

    tab_to(page, "#reply")
    keys.type("hello\n")
    expect(page.locator("#reply-error")).to_contain_text("没有从这句话中读出")
    keys.press("ControlOrMeta+A")
    keys.insert_text("今晨呕血一次")
    keys.press("Enter")
    expect(page.locator("#emergency")).to_contain_text("立即就医")
    expect(page.locator("#emergency")).to_be_in_viewport()
    expect(page.locator("#reply")).to_be_focused()

    tab_to(page, "#finding-纳差")
    step(page, lambda: keys.press("ArrowDown"))
    expect(page.locator("#finding-纳差")).to_have_value("denied")
    expect(page.locator("#finding-纳差")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
