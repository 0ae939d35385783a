// A table goes up as the request's body, and comes back with the results added.

import { byId, element, request, showMessage } from "./common.js";

const SUFFIXES = { predict: "辨证结果", normalize: "规范证名" };

function readingOptions() {
  const options = new URLSearchParams({ format: byId("format").value });
  for (const name of ["sheet", "encoding"]) {
    if (byId(name).value) options.set(name, byId(name).value);
  }
  for (const name of ["column", "drop"]) {
    const values = byId(name).value.replaceAll("＝", "=").split(/[;；,，、]/);
    for (const value of values.filter((text) => text.trim())) options.append(name, value.trim());
  }
  if (byId("skip-bad").checked) options.set("skip_bad", "true");
  return options;
}

async function upload(file, job, signal) {
  if (file.size > Number(byId("file").dataset.limit)) {
    throw new Error(`${byId("upload-limit").textContent}请拆分文件，或使用命令行 tcmsd ${job}。`);
  }
  const download = `${file.name.replace(/\.[^.]*$/, "")}-${SUFFIXES[job]}.${byId("format").value}`;
  const response = await request(`files/${job}?${readingOptions()}`, { method: "POST", body: file, signal });
  const { records, emergencies, warnings } = JSON.parse(response.headers.get("Tcmsd-Report"));
  const link = element("a", { href: URL.createObjectURL(await response.blob()), download }, download);
  const urgent = emergencies ? `其中 ${emergencies} 份可能是急症，请先查看 emergency 列。` : "";
  byId("files-status").replaceChildren(
    element("p", { className: "alert" }, urgent),
    element("p", { className: "done" }, `已处理 ${records} 份病历：`, link),
    ...warnings.map((text) => element("p", { className: "caution" }, text)),
  );
  link.click();
}

function setWorking(working) {
  byId("upload").disabled = working;
  byId("stop-upload").hidden = !working;
}

byId("files-form").onsubmit = async (event) => {
  event.preventDefault();
  const controller = new AbortController();
  byId("stop-upload").onclick = () => controller.abort();
  URL.revokeObjectURL(byId("files-status").querySelector("a")?.href);
  byId("files-status").replaceChildren(element("p", {}, element("progress"), " 正在处理，其间可继续辨证问诊。"));
  showMessage("files-error", "");
  setWorking(true);
  try {
    await upload(byId("file").files[0], byId("files-form").elements.job.value, controller.signal);
  } catch (error) {
    byId("files-status").replaceChildren();
    if (error.name !== "AbortError") showMessage("files-error", `未能处理：${error.message}`);
    // The reader's messages name the option that settles the matter.
    if (error.message.includes("--")) byId("reading").open = true;
  } finally {
    setWorking(false);
  }
};
