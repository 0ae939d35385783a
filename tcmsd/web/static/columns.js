// The preview's table: what each column is taken for, and the options that say what the user changed.

import { byId, element, tableRow } from "./common.js";

export const ROLES = {
  complaint: "主诉",
  history: "现病史",
  current: "刻下症",
  exam: "四诊",
  tongue: "舌象",
  coating: "舌苔",
  pulse: "脉象",
  sex: "性别",
  age: "年龄",
  disease: "病名",
  disease_code: "病名代码",
  syndrome: "证候",
  syndrome_code: "证候代码",
  candidates: "候选证候",
  id: "记录编号",
  patient: "患者编号",
  department: "科室",
  doctor: "医师",
  diagnosis: "中医诊断",
  diagnosis_code: "中医诊断代码",
  other_diagnosis: "其他诊断",
  other_code: "其他诊断代码",
};
// These are known by their names alone, and cannot be given to another column.
const FIXED = { norm_syndrome: "已规范的证名", doctor_verdict: "医师复核的证候" };
// Each of these takes any number of columns.
const TEXTS = [["complaint"], ["history", "current"], ["exam", "tongue", "coating", "pulse"], ["other_diagnosis"], ["other_code"]];
const [KEEP, DROP] = ["keep", "drop"];

let columns = []; // each is { name, found, control }, where `found` is the role that the server saw
const chosen = new Map(); // what the user changed, by the column's name, which outlasts a new preview

// A column that was dropped from one file stays dropped from the next.
export function forgetChoices() {
  for (const [name, choice] of chosen) if (choice !== DROP) chosen.delete(name);
}

export const columnNames = () => columns.map(({ name }) => name);

function mark() {
  for (const { control } of columns) {
    control.closest("tr").className = control.value === DROP ? "dropped" : control.value in ROLES ? "read" : "";
  }
}

function takeRole(control) {
  if (control.value in ROLES && !TEXTS.flat().includes(control.value)) {
    for (const { control: other } of columns) if (other !== control && other.value === control.value) other.value = "";
  }
  for (const { name, found, control: { value } } of columns) value === found ? chosen.delete(name) : chosen.set(name, value);
  mark();
}

export function showColumns(described) {
  columns = [];
  const rows = described.map(({ name, role, identifying, samples }) => {
    const found = role in ROLES ? role : "";
    const choices = { "": FIXED[role] ?? "不读取，照录", ...ROLES, [KEEP]: "照录，不隐去", [DROP]: "删去此列" };
    const control = element(
      "select",
      { ariaLabel: `“${name}”的用途`, onchange: () => takeRole(control) },
      Object.entries(choices).map(([value, text]) => new Option(text, value, false, value === (chosen.get(name) ?? found))),
    );
    columns.push({ name, found, control });
    return tableRow([name, identifying && element("small", {}, "个人信息")], samples.join("　｜　"), control);
  });
  byId("file-columns").replaceChildren(...rows);
  mark();
}

// Naming a field's columns replaces those that were found for it, so all of a changed field's are named.
export function columnOptions() {
  // An id that is kept unmasked is still the id.
  const isKeptId = (found, value) => value === KEEP && ["id", "patient"].includes(found);
  const changed = columns.filter(({ found, control: { value } }) => value !== found && !isKeptId(found, value));
  const touched = changed.flatMap(({ found, control }) => [found, control.value]).filter((role) => role in ROLES);
  const roles = new Set(touched.flatMap((role) => TEXTS.find((parts) => parts.includes(role)) ?? role));
  const given = (role) => columns.filter(({ control }) => control.value === role).map(({ name }) => name);
  return [
    ...[...roles].flatMap((role) =>
      given(role).length ? given(role).map((name) => ["column", `${role}=${name}`]) : [["ignore", role]],
    ),
    ...[KEEP, DROP].flatMap((choice) => given(choice).map((name) => [choice, name])),
  ];
}
