// Follows an upload's answer as it arrives, and draws its counts, warnings and download.

import { byId, element, tableRow, unreachable } from "./common.js";
import { withControls } from "./controls.js";

const COUNTS = {
  analysed: "纳入分析",
  patients: "患者",
  uncertain: "难以判定",
  without_findings: "未读到症状",
  unchanged: "原本规范",
  merged: "已统一写法",
  unknown: "未收录",
  pruned: "已剔除",
  unlabelled: "未填证型",
  verdicts: "采用医师复核",
  pass_rate: "合格率",
  coding_fault_rate: "编码错误率",
  doubted_rate: "证候存疑率",
  passed: "合格",
  failed: "不合格",
};
// Shown only where they occur.
const PROBLEMS = {
  missing: "漏填",
  unknown_name: "名称不规范",
  unknown_code: "代码不存在",
  old_code: "旧版代码",
  code_mismatch: "名称与代码不符",
  sex_or_age: "与性别或年龄不符",
  unsupported: "病历不支持",
};
const NEWLINE = 10;

const rate = (share) => `${(100 * share).toFixed(1)}%`;

export const cautions = (warnings) => warnings.map((text) => element("p", { className: "caution" }, withControls(text)));

// The answer is lines of progress, a line of report, and then the table.
export async function follow(response, showProgress) {
  const reader = response.body.getReader();
  const chunks = [];
  let report;
  for (let part; !(part = await reader.read().catch(unreachable)).done; ) {
    chunks.push(part.value);
    while (!report && chunks.at(-1).includes(NEWLINE)) {
      const last = chunks.pop();
      const end = last.indexOf(NEWLINE) + 1;
      const line = JSON.parse(await new Blob([...chunks.splice(0), last.subarray(0, end)]).text());
      chunks.push(last.subarray(end));
      if ("done" in line) showProgress(line);
      else report = line;
    }
  }
  if (!report) throw new Error("服务没有传回结果，请重试。");
  if (report.error) throw new Error(report.error);
  return { report, table: new Blob(chunks) };
}

function departmentTable(departments) {
  const heads = ["科室（合格率最低者在前）", "病历", "不合格", "合格率"].map((text) => element("th", { scope: "col" }, text));
  const rows = departments.map((one) =>
    tableRow(one.name || "未填", String(one.records), String(one.failed), rate(one.pass_rate)),
  );
  return element("table", {}, element("thead", {}, element("tr", {}, heads)), element("tbody", {}, rows));
}

export function showReport({ records, emergencies, warnings, counts, departments }, link) {
  const tile = ([key, title]) => {
    const value = key.endsWith("_rate") ? rate(counts[key]) : counts[key].toLocaleString();
    return element("div", {}, element("dt", {}, title), element("dd", {}, value));
  };
  const tiles = [
    ...Object.entries(COUNTS).filter(([key]) => key in counts),
    ...Object.entries(PROBLEMS).filter(([key]) => counts[key]),
  ];
  const urgent = emergencies ? `其中 ${emergencies} 份可能是急症，已在结果中标出，请先查看。` : "";
  byId("files-status").replaceChildren(
    element("p", { className: "done" }, `已处理 ${records.toLocaleString()} 份病历：`, link),
    element("p", { className: "alert" }, urgent),
    element("dl", { className: "counts" }, tiles.map(tile)),
    departments.length ? departmentTable(departments) : "",
    ...cautions(warnings),
  );
}
