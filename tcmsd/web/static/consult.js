// The consultation. The server remembers nothing, so the page keeps each step, and undo drops the last.

import { byId, confirmed, element, post, showMessage } from "./common.js";
import { comparedNames, forgetComparison, showComparison } from "./compare.js";
import { clearReply, showQuestion, takesDigits } from "./question.js";
import { STATES, rulesOut, showFindings, showRanking, showRecord } from "./summary.js";
import { showThinking } from "./thinking.js";

const EXAMPLE =
  "女，46岁。胁肋胀痛两月，每因情志不畅加重，胸闷，善太息，嗳气，纳差。无口苦，无恶心呕吐。近来大便溏。";

const PATIENT = ["sex", "age", "disease"];
const PAUSE = 400; // ms after an arrow key, before a finding's state counts as chosen

let steps = []; // each is { summary, notes, corrects }: the server's answer, and what was said up to it
let selected = 0; // the place in the ranking whose evidence is highlighted
let waiting = false;
let pending; // the timer of a correction

const current = () => steps.at(-1).summary;

// Whatever the step is, a correction, a reply, an edit or an undo, it ends an emergency only once confirmed.
async function dismissals(before, after) {
  if (!before || after.emergencies.length >= before.emergencies.length) return [];
  const names = before.emergencies.filter((name) => !after.emergencies.includes(name)).join("、");
  const text = `这一步将撤去“${names}”的急症提示。请先向患者核实；如不能确定，请保留提示并尽快就医。`;
  return (await confirmed("确定不是急症吗？", text, "已核实，撤去提示", "保留提示")) && [`已核实，撤去急症提示：${names}`];
}

// `from` is the step that this one follows, unless the patient is new. `note` stands for the server's own.
async function advance(body, { from, note, corrects, errorId = "consult-error" }) {
  // A second click would answer a question that the user has not seen yet.
  if (waiting) return false;
  waiting = true;
  byId("consult-view").ariaBusy = "true";
  try {
    const summary = await post("consult", { ...body, compare: comparedNames() });
    const dismissed = await dismissals(from && current(), summary);
    if (!dismissed) return false;
    const notes = [...(from?.notes ?? []), ...(note ? [note] : summary.transcript), ...dismissed];
    steps = [...steps.slice(0, steps.indexOf(from) + 1), { summary, notes, corrects: !dismissed.length && corrects }];
    if (!from || body.answer) clearReply();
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

function change(keys, { from = steps.at(-1), ...options } = {}) {
  return advance({ ...from.summary.record, ...keys }, { from, ...options });
}

function focusQuestion() {
  byId(takesDigits() ? "reply" : "question").focus({ preventScroll: true });
  byId("question-card").scrollIntoView({ block: "nearest" });
}

async function answer(reply) {
  const isTyping = document.activeElement === byId("reply") && !takesDigits();
  if (!(await change({ answer: reply }, { errorId: "reply-error" }))) return;
  focusQuestion();
  if (isTyping) byId("reply").focus();
}

// An arrow key changes a select at once, so the states on the way must leave no step of their own.
function correct(name, state, byKey) {
  if (pending?.name === name) clearTimeout(pending.timer);
  if (byKey || waiting) pending = { name, timer: setTimeout(() => correct(name, state), PAUSE) };
  else sendCorrection(name, state);
}

async function sendCorrection(name, state) {
  const from = steps.at(steps.at(-1).corrects === name ? -2 : -1);
  const note = `更正：${name} — ${STATES[state]}`;
  const focused = document.activeElement.matches(".chip select") ? document.activeElement.id : `finding-${name}`;
  if (!(await change({ correct: { [name]: state } }, { from, note, corrects: name }))) showFindings(current(), correct);
  (byId(focused) ?? byId("question")).focus({ preventScroll: true });
}

async function settleDisease(disease) {
  await change({ disease }, { note: disease ? `确定病名：${disease}` : "取消已确定的病名" });
  (byId("diseases").querySelector("button") ?? byId("question")).focus({ preventScroll: true });
}

function select(place) {
  selected = place;
  showRanking(current(), selected, (chosen) => {
    select(chosen);
    byId("ranking").querySelectorAll(".head")[chosen].focus();
  });
  showRecord(current(), selected);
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
  for (const id of ["consult-error", "reply-error", "compare-error"]) showMessage(id, "");
  showQuestion(summary.question, answer);
  select(0);
  showThinking(summary, settleDisease);
  showFindings(summary, correct);
  showList("steps", steps.at(-1).notes);
  showList("unsettled", summary.unsettled);
  showComparison(summary);
  byId("emergency-banner").hidden = !summary.emergency;
  byId("review-emergency").hidden = false;
  byId("emergency").textContent = summary.emergency ? summary.warnings[0] : "";
  byId("rule-out").textContent = summary.warnings.find(rulesOut) ?? "";
}

function showPatient(record) {
  for (const name of PATIENT) byId(name).value = record?.[name] ?? "";
  byId("sex").value ||= ""; // 不知道 is no option here
}

function showForm() {
  const record = steps.at(-1)?.summary.record;
  byId("text").value = record?.[current().text_field] ?? "";
  showPatient(record);
  byId("keep").checked = steps.length > 0;
  byId("keep-label").hidden = byId("cancel").hidden = !steps.length;
  byId("example").hidden = steps.length > 0;
  byId("record-form").hidden = false;
  byId("result").hidden = byId("review-emergency").hidden = true;
  if (!steps.length) byId("emergency-banner").hidden = true;
  showMessage("consult-error", "");
  byId("text").focus();
}

byId("record-form").onsubmit = async (event) => {
  event.preventDefault();
  const typed = Object.fromEntries(["text", ...PATIENT].map((name) => [name, byId(name).value]));
  const samePatient = byId("keep").checked;
  if (!samePatient) forgetComparison();
  if (await (samePatient ? change({ edited: typed }) : advance(typed, {}))) focusQuestion();
};
byId("keep").onchange = () => showPatient(byId("keep").checked ? current().record : null);
byId("text").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) byId("record-form").requestSubmit();
};
byId("skip").onclick = () => byId("ranking").querySelector(".head")?.focus();
byId("undo").onclick = async () => {
  if (waiting || !(await dismissals(current(), steps.at(-2).summary))) return;
  clearTimeout(pending?.timer);
  steps.pop();
  show();
  if (byId("undo").disabled) focusQuestion();
};
byId("restart").onclick = async () => {
  if (waiting || !(await confirmed("开始新病例？", "本例的病历和问答将被清除。", "清除", "返回本例"))) return;
  clearTimeout(pending?.timer);
  steps = [];
  forgetComparison();
  showForm();
};
byId("review-emergency").onclick = () => {
  const control = byId("findings").querySelector(".urgent select") ?? byId("edit");
  control.closest("details")?.setAttribute("open", "");
  control.focus();
};
byId("example").onclick = () => {
  byId("text").value = EXAMPLE;
  byId("text").focus();
};
byId("edit").onclick = showForm;
byId("cancel").onclick = () => {
  show();
  byId("edit").focus();
};
byId("print").onclick = () => print();
