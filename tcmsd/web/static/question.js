// Draws the question. Several choices are ticked and then sent together; any other option is sent at once.

import { button, byId, element } from "./common.js";

const HINTS = {
  open: "如：咳嗽三天，痰黄",
  age: "如：45岁、8个月",
  tongue: "都不是？直接写，如：舌红，苔黄腻",
  pulse: "都不是？直接写，如：脉弦细",
  finger: "都不是？直接写，如：指纹紫滞",
};

function showOptions({ options, multiple }, choose) {
  const form = byId("options");
  const ticked = () => [...form.querySelectorAll(":checked")].map((box) => box.value);
  const isTicked = ({ findings }) => multiple && Object.values(findings).includes("present");
  const tick = ({ label }) => element("label", {}, element("input", { type: "checkbox", value: label }), label);
  // The second click of a double click would answer a question that the user has not seen yet.
  const press = ({ label }) => button({ onclick: (click) => click.detail < 2 && choose(label) }, label);
  const boxes = options.filter(isTicked).map(tick);
  const buttons = options.filter((option) => !isTicked(option)).map(press);
  [...boxes, ...buttons].slice(0, 9).forEach((control, place) => (control.dataset.key = place + 1));
  const send = element("button", { className: "primary", disabled: true }, "确定");
  form.replaceChildren(...boxes, ...(multiple ? [element("span", { className: "break" }), send] : []), ...buttons);
  form.onchange = () => (send.disabled = !ticked().length);
  form.onsubmit = (event) => {
    event.preventDefault();
    choose(ticked().join("、"));
  };
}

export function showQuestion(question, choose) {
  byId("question").textContent = question?.text ?? "没有更多有助于鉴别的问题了。";
  byId("question-card").classList.toggle("urgent", Boolean(question?.urgent));
  byId("separates").textContent = question?.separates.length ? `用于鉴别：${question.separates.join("、")}` : "";
  byId("reply").placeholder = HINTS[question?.kind] ?? "或直接写，如：有一点";
  byId("reply").value = "";
  byId("keys").textContent = question?.multiple ? "可多选：按数字键勾选，回车确定。" : question ? "也可按数字键作答。" : "";
  showOptions(question ?? { options: [] }, choose);
}

byId("question-card").onkeydown = (event) => {
  if (event.target === byId("reply") || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-9]$/.test(event.key)) byId("options").querySelector(`[data-key="${event.key}"]`)?.click();
  if (event.key === "Enter" && event.target === byId("question")) byId("options").querySelector(".primary")?.click();
};
