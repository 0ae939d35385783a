// The options of a study: the columns to compare by, and the records to keep.

import { byId, element } from "./common.js";

const TO_COMPARE_BY = ["", "disease", "department", "doctor"];

export function showStudyColumns(columns) {
  const named = (roles) => columns.filter((one) => roles.includes(one.role) && !one.identifying).map((one) => one.name);
  const box = (name) => element("label", {}, element("input", { type: "checkbox", value: name }), ` ${name}`);
  byId("study-by").replaceChildren(...named(TO_COMPARE_BY).map(box));
  const choices = named([...TO_COMPARE_BY, "sex", "diagnosis"]).map((name) => new Option(name, name));
  byId("where-column").replaceChildren(new Option("全部病历", ""), ...choices);
  byId("where-value").value = "";
}

export function studyOptions() {
  const column = byId("where-column").value;
  const values = byId("where-value").value.split(/[;；]/).filter((value) => value.trim());
  if (Boolean(column) !== values.length > 0) throw new Error("请在 --where 中同时选好列、填好值，或者两项都留空。");
  return [
    ...[...byId("study-by").querySelectorAll(":checked")].map((box) => ["by", box.value]),
    ...values.map((value) => ["where", `${column}=${value}`]),
    ["min_share", byId("min-share").value],
    ["every_visit", byId("every-visit").checked],
  ];
}
