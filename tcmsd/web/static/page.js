// The three views, and what the server says of itself.

import { byId, request, showMessage } from "./common.js";
import "./consult.js";
import "./files.js";
import { search } from "./knowledge.js";

function showView() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    byId(`${link.hash.slice(1)}-view`).hidden = link !== current;
    link.ariaCurrent = link === current ? "page" : null;
  }
  if (current.hash === "#knowledge") search();
}

async function describeServer() {
  const info = await (await request("info")).json();
  byId("model").textContent = `${info.built_in ? "内置知识库" : `${info.method} 模型`} · ${info.labels} 个证候`;
  byId("upload-limit").textContent = `文件不超过 ${info.max_upload_bytes / 2 ** 20} MB。`;
  byId("file").dataset.limit = info.max_upload_bytes;
}

addEventListener("hashchange", showView);
showView();
describeServer().catch((error) => showMessage("consult-error", error.message));
