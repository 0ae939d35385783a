// A table goes up once for its preview and once for the job, since the server keeps nothing.

import { columnOptions, forgetChoices, showColumns } from "./columns.js";
import { byId, element, request, showMessage } from "./common.js";
import { withControls } from "./controls.js";
import { cautions, follow, showReport } from "./report.js";
import { showStudyColumns, studyOptions } from "./study.js";

const SUFFIXES = { predict: "辨证结果", normalize: "规范证名", extract: "症状表", check: "质控结果", study: "证候分布研究" };

let server = { fields: [], max_upload_bytes: Infinity };
let file;
let controller = new AbortController(); // of the request under way
let previewed = Promise.resolve();

const job = () => byId("files-form").elements.job.value;

export function setServer(info) {
  server = info;
  byId("upload-limit").textContent = `文件不超过 ${info.max_upload_bytes / 2 ** 20} MB。`;
}

// A browser refuses a file that has changed since it was chosen, and fetch would report that as a lost server.
async function content() {
  if (!file) throw new Error("请先在「选择文件」中选一个文件。");
  if (file.size > server.max_upload_bytes) throw new Error(`${byId("upload-limit").textContent}请拆分文件。`);
  return file.arrayBuffer().catch(() => {
    throw new Error("文件在选定之后被修改或移走了，请在「选择文件」中再选一次。");
  });
}

async function send(route, options) {
  const reading = [["sheet", byId("sheet").value], ["encoding", byId("encoding").value], ["skip_bad", byId("skip-bad").checked]];
  const query = new URLSearchParams([...reading, ...options].filter(([, value]) => value));
  const { signal } = controller;
  return request(`files/${route}?${query}`, { method: "POST", body: await content(), signal });
}

function stop() {
  controller.abort();
  controller = new AbortController();
}

function startAfresh() {
  stop();
  URL.revokeObjectURL(byId("files-status").querySelector("a")?.href);
  byId("files-status").replaceChildren();
  showMessage("files-error", "");
  showMessage("preview-error", "");
}

function showSheets(sheets, sheet) {
  byId("sheet").replaceChildren(...(sheet ? [] : [new Option("请选择", "")]), ...sheets.map((name) => new Option(name)));
  byId("sheet").value = sheet;
  byId("sheet-label").hidden = sheets.length < (sheet ? 2 : 1);
}

function showRemarks({ warnings, problem }) {
  byId("preview-warnings").replaceChildren(...cautions(warnings));
  showMessage("preview-error", problem ? withControls(problem) : "");
}

// The remarks are asked for again once the columns change, so that those which were mended go away.
let remarkedOn = "";

async function review() {
  const options = [["mask", byId("mask").checked], ...columnOptions()].filter(([, value]) => value);
  if (String(options) === remarkedOn) return;
  remarkedOn = String(options);
  showMessage("files-error", "");
  // If this fails, so will the job, which says why.
  await send("preview", options).then((response) => response.json()).then(showRemarks, () => {});
}

async function preview() {
  remarkedOn = "";
  startAfresh();
  showColumns([]);
  byId("preview").hidden = true;
  byId("file-facts").textContent = "正在读取…";
  try {
    const { sheets, sheet, records, columns, warnings, problem } = await (await send("preview", [])).json();
    showSheets(sheets, sheet);
    showColumns(columns);
    showStudyColumns(columns);
    byId("file-facts").textContent = `${records ? `${records.toLocaleString()} 份病历，${columns.length} 列。` : ""}点此另选文件`;
    byId("file-options").hidden = false;
    byId("preview").hidden = !columns.length;
    showRemarks({ warnings, problem });
    await review();
  } catch (error) {
    if (error.name === "AbortError") return;
    byId("file-facts").textContent = "点此另选文件";
    showMessage("preview-error", withControls(error.message));
  }
}

function showProgress({ done, total }) {
  Object.assign(byId("progress"), { max: total ?? 1, value: done });
  const counted = `已处理 ${done.toLocaleString()} / ${total?.toLocaleString()} 份，其间可继续辨证问诊。`;
  byId("progress-text").textContent = !total ? "正在读取文件…" : done < total ? counted : "正在生成结果文件…";
}

async function run() {
  const isStudy = job() === "study";
  const download = `${file?.name.replace(/\.[^.]*$/, "")}-${SUFFIXES[job()]}.${isStudy ? "zip" : byId("format").value}`;
  const options = {
    progress: true,
    format: byId("format").value,
    mask: byId("mask").checked,
    keep_broad: byId("keep-broad").checked,
    fields: byId("by-disease").checked && [...server.fields, "disease"].join(),
  };
  const response = await send(job(), [...Object.entries(options), ...columnOptions(), ...(isStudy ? studyOptions() : [])]);
  const { report, table } = await follow(response, showProgress);
  const link = element("a", { href: URL.createObjectURL(table), download }, download);
  showReport(report, link);
  link.click();
  return link;
}

function setWorking(working) {
  byId("upload").disabled = working;
  byId("stop-upload").hidden = byId("working").hidden = !working;
  if (working) showProgress({ done: 0 });
}

byId("file").onchange = () => {
  if (!byId("file").files.length) return;
  if (file?.name !== byId("file").files[0].name) forgetChoices();
  [file] = byId("file").files;
  byId("file").value = ""; // so that choosing the same file again, once mended, is a change too
  byId("file-name").textContent = file.name;
  // Of the last file's options, only masking holds for this one.
  for (const box of byId("file-options").querySelectorAll("[type=checkbox]:not(#mask)")) box.checked = false;
  byId("encoding").value = "";
  showSheets([], "");
  byId("file-options").hidden = true;
  previewed = preview();
};
byId("reading").onchange = () => (previewed = preview());
byId("preview").onchange = () => (previewed = previewed.then(review));
byId("jobs").onchange = () => {
  for (const option of document.querySelectorAll("[data-job]")) option.hidden = option.dataset.job !== job();
  byId("format-label").hidden = job() === "study";
};
byId("stop-upload").onclick = stop;

byId("files-form").onsubmit = async (event) => {
  event.preventDefault();
  setWorking(true);
  byId("stop-upload").focus();
  let next = byId("upload");
  try {
    const { signal } = controller;
    await previewed;
    signal.throwIfAborted();
    startAfresh();
    next = await run();
  } catch (error) {
    if (error.name !== "AbortError") showMessage("files-error", withControls(error.message));
  }
  const stayed = [byId("stop-upload"), document.body].includes(document.activeElement);
  setWorking(false);
  if (!stayed) return;
  next.focus();
  byId("files-status").scrollIntoView({ block: "nearest" });
};
