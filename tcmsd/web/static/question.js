// Draws the question. Several choices are ticked and then sent together; any other option is sent at once.

import { button, byId, element } from "./common.js";

const HINTS = {
  open: "如：咳嗽三天，痰黄",
  age: "如：45岁、8个月",
  tongue: "都不是？直接写，如：舌红，苔黄腻",
  pulse: "都不是？直接写，如：脉弦细",
  finger: "都不是？直接写，如：指纹紫滞",
};

let shown; // the question on the page

const ticked = () => [...byId("options").querySelectorAll(":checked")].map((box) => box.value);
export const takesDigits = () => shown?.kind === "age";

// Typed words go with whatever is ticked or pressed. Before a comma, the server looks for the options.
function withWords(labels) {
  const words = byId("reply").value.trim();
  return words ? [labels.join(" "), words].filter(Boolean).join("，") : labels.join("、");
}

function showOptions({ options, multiple }, kept, choose) {
  const form = byId("options");
  const isTicked = ({ findings }) => multiple && Object.values(findings).includes("present");
  const tick = ({ label }) =>
    element("label", {}, element("input", { type: "checkbox", value: label, checked: kept.includes(label) }), label);
  // The second click of a double click would answer a question that the user has not seen yet.
  const press = ({ label }) => button({ onclick: (click) => click.detail < 2 && choose(withWords([label])) }, label);
  const boxes = options.filter(isTicked).map(tick);
  const buttons = options.filter((option) => !isTicked(option)).map(press);
  const keyed = takesDigits() ? [] : [...boxes, ...buttons].slice(0, 9);
  keyed.forEach((control, place) => (control.dataset.key = place + 1));
  const send = element("button", { className: "primary" }, "确定");
  form.replaceChildren(...boxes, ...(multiple ? [element("span", { className: "break" }), send] : []), ...buttons);
  form.onchange = byId("reply").oninput = () => (send.disabled = !withWords(ticked()));
  form.onchange();
  form.onsubmit = byId("reply-form").onsubmit = (event) => {
    event.preventDefault();
    if (withWords(ticked())) choose(withWords(ticked()));
  };
}

// A correction draws the question again, and leaves what was ticked or typed for it.
export function showQuestion(question, choose) {
  const kept = question?.text === shown?.text ? ticked() : [];
  shown = question;
  byId("question").textContent = question?.text ?? "没有更多有助于鉴别的问题了。";
  byId("question-card").classList.toggle("urgent", Boolean(question?.urgent));
  byId("separates").textContent = question?.separates.length ? `用于鉴别：${question.separates.join("、")}` : "";
  byId("reply").placeholder = HINTS[question?.kind] ?? "或直接写，如：有一点";
  const keys = question?.multiple ? "可多选：按数字键勾选，回车确定。" : "也可按数字键作答。";
  byId("keys").textContent = question && !takesDigits() ? `${keys}Shift+Tab 可跳到证候。` : "";
  showOptions(question ?? { options: [] }, kept, choose);
}

export function clearReply() {
  byId("reply").value = "";
  byId("options").replaceChildren();
}

byId("question-card").onkeydown = (event) => {
  if (event.target === byId("reply") || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (takesDigits() && /^\d$/.test(event.key)) byId("reply").focus();
  if (/^[1-9]$/.test(event.key)) byId("options").querySelector(`[data-key="${event.key}"]`)?.click();
  if (event.key === "Enter" && event.target === byId("question")) byId("options").querySelector(".primary")?.click();
};
