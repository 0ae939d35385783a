// The three views, and what the server says of itself.

import { byId, request, showMessage } from "./common.js";
import "./consult.js";
import { setServer } from "./files.js";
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

// The view that held the focus may just have been hidden.
function focusView() {
  const starts = ["question", "text", "file", "query"].map(byId);
  starts.find((control) => control.offsetParent).focus();
}

async function describeServer() {
  const info = await (await request("info")).json();
  byId("model").textContent = `${info.built_in ? "内置知识库" : `${info.method} 模型`}${info.own_knowledge ? "，含本院知识" : ""} · ${info.syndromes} 个证候`;
  setServer(info);
}

addEventListener("hashchange", showView);
addEventListener("hashchange", focusView);
showView();
describeServer().catch((error) => showMessage("consult-error", error.message));
