// The consultation. The server remembers nothing, so the page keeps each step, and undo drops the last.

import { button, byId, element, post, showMessage } from "./common.js";
import { compare } from "./knowledge.js";
import { STATES, showFindings, showRanking, showRecord } from "./summary.js";

const EXAMPLE =
  "女，46岁。胁肋胀痛两月，每因情志不畅加重，胸闷，善太息，嗳气，纳差。无口苦，无恶心呕吐。近来大便溏。";
const HINTS = {
  open: "如：咳嗽三天，痰黄",
  age: "如：45岁、8个月",
  tongue: "都不是？直接写，如：舌红，苔黄腻",
  pulse: "都不是？直接写，如：脉弦细",
};

let steps = []; // each is { summary, notes }: the server's answer, and what was said up to it
let selected = 0; // the place in the ranking whose evidence is highlighted
let waiting = false;

const current = () => steps.at(-1).summary;

async function advance(body, notes, errorId = "consult-error") {
  // A second click would answer a question that the user has not seen yet.
  if (waiting) return false;
  waiting = true;
  byId("consult-view").ariaBusy = "true";
  try {
    const summary = await post("consult", body);
    // With nothing to go on, a ranking would only list the commonest syndromes.
    if (summary.uncertain && !summary.predictions.some(({ evidence }) => evidence.length)) summary.predictions = [];
    steps.push({ summary, notes: [...notes, ...summary.transcript] });
    show();
    return true;
  } catch (error) {
    showMessage(errorId, error.message);
    return false;
  } finally {
    waiting = false;
    byId("consult-view").ariaBusy = "false";
  }
}

const answer = (reply) => advance({ ...current().record, answer: reply }, steps.at(-1).notes, "reply-error");

async function correct(name, state) {
  const { record } = current();
  const corrected = { ...record, findings: { ...record.findings, [name]: state } };
  if (!(await advance(corrected, [...steps.at(-1).notes, `更正：${name} — ${STATES[state]}`]))) {
    showFindings(current(), correct);
  }
  byId(`finding-${name}`)?.focus({ preventScroll: true });
}

function select(place) {
  selected = place;
  showRanking(current(), selected, (chosen) => {
    select(chosen);
    byId("ranking").querySelectorAll(".head")[chosen].focus();
  });
  showRecord(current(), selected);
}

function showQuestion(question) {
  byId("question").textContent = question?.text ?? "没有更多有助于鉴别的问题了。";
  byId("separates").textContent = question?.separates.length ? `用于鉴别：${question.separates.join("、")}` : "";
  byId("reply").placeholder = HINTS[question?.kind] ?? "或补充其他症状，如：夜间盗汗";
  byId("reply").value = "";
  const choose = async (label) => (await answer(label)) && byId("question").focus({ preventScroll: true });
  const options = (question?.options ?? []).map(({ label }) =>
    button({ onclick: (click) => click.detail < 2 && choose(label) }, label),
  );
  byId("options").replaceChildren(...options);
}

function showList(name, items) {
  byId(name).replaceChildren(...items.map((item) => element("li", {}, item)));
  byId(`${name}-card`).hidden = !items.length;
}

function show() {
  const summary = current();
  byId("record-form").hidden = true;
  byId("result").hidden = false;
  byId("undo").disabled = steps.length < 2;
  byId("patient").textContent = summary.patient;
  showMessage("consult-error", "");
  showMessage("reply-error", "");
  showQuestion(summary.question);
  select(0);
  showFindings(summary, correct);
  showList("steps", steps.at(-1).notes);
  showList("unsettled", summary.unsettled);
  compare(summary).catch((error) => showMessage("consult-error", error.message));
  showMessage("emergency", summary.emergency ? summary.warnings[0] : "");
}

function showForm() {
  const record = steps.length ? current().record : { sex: "", age: "" };
  byId("text").value = steps.length ? record[current().text_field] : "";
  byId("sex").value = ["女", "男"].includes(record.sex) ? record.sex : "";
  byId("age").value = record.age;
  byId("keep").checked = Boolean(steps.at(-1)?.notes.length);
  byId("keep-label").hidden = !byId("keep").checked;
  byId("cancel").hidden = !steps.length;
  byId("example").hidden = steps.length > 0;
  byId("record-form").hidden = false;
  byId("result").hidden = true;
  showMessage("emergency", "");
  showMessage("consult-error", "");
  byId("text").focus();
}

byId("record-form").onsubmit = async (event) => {
  event.preventDefault();
  const keep = byId("keep").checked;
  const record = { text: byId("text").value, sex: byId("sex").value, age: byId("age").value };
  const findings = keep ? current().record.findings : {};
  if (await advance({ ...record, findings }, keep ? steps.at(-1).notes : [])) {
    byId("question").focus({ preventScroll: true });
  }
};
byId("text").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("record-form").requestSubmit();
};
byId("reply-form").onsubmit = (event) => {
  event.preventDefault();
  answer(byId("reply").value);
};
byId("undo").onclick = () => {
  if (waiting) return;
  steps.pop();
  show();
  if (byId("undo").disabled) byId("question").focus({ preventScroll: true });
};
byId("restart").onclick = () => {
  if (waiting || (steps.length > 1 && !confirm("清除本例的病历和问答？"))) return;
  steps = [];
  showForm();
};
byId("example").onclick = () => (byId("text").value = EXAMPLE);
byId("edit").onclick = showForm;
byId("cancel").onclick = show;
byId("print").onclick = () => print();
