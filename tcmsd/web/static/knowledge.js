// Looking up: a syndrome's entry, or a disease with its syndromes side by side.

import { button, byId, element, post, showMessage, tableRow } from "./common.js";

export const PARTS = {
  location: "病位",
  nature: "病性",
  main: "主症",
  lesser: "次症",
  tongue: "舌象",
  pulse: "脉象",
  against: "不应见",
};
const EXAMPLES = ["肝气郁结", "泄泻", "高血压", "B04.06", "畏寒 腰膝酸软 无盗汗"];
const MOST_LISTED = 100;

const link = (name) => button({ className: "link", onclick: () => lookUp(name) }, name);
const title = ({ name, code }) => element("h2", {}, name, element("small", {}, code && `GB/T 15657 ${code}`));
const facts = (pairs) =>
  element("table", {}, pairs.filter(([, cell]) => cell.length).map(([name, cell]) => tableRow(name, cell)));

function describeMatch({ has, lacks, against, disease }) {
  const parts = [["符合", has], ["未载", lacks], ["本证常有而已否认", against]].filter(([, names]) => names.length);
  return parts.map(([what, names]) => `${what}：${names.join("、")}`).join("；") + (disease && `（见于${disease}）`);
}

function syndromeEntry(entry, match) {
  return [
    title(entry),
    element("p", { className: "done" }, match && describeMatch(match), match?.disease && link(match.disease)),
    facts([
      ["别名", entry.aliases.join("、")],
      ["同义", entry.same_as && [link(entry.same_as)]],
      ["上位证", entry.broader && [link(entry.broader)]],
      ["病机", entry.mechanism],
      ...Object.entries(PARTS).map(([part, name]) => [name, entry[part].join("、")]),
      ["常见于", entry.diseases.map(link)],
    ]),
  ];
}

function termEntry(term, nearest) {
  const what = term.code ? "这是国标术语，知识库中没有它的条目。" : "知识库中没有这个名称的条目。";
  return [
    title(term),
    element("p", { className: "caution" }, what),
    facts([
      ["别名", term.synonyms.join("、")],
      ["下位或相近", nearest.slice(0, MOST_LISTED).map(({ name }) => link(name))],
    ]),
  ];
}

function diseaseEntry(disease) {
  const kinds = disease.presentations;
  const heads = kinds.map(({ name }) => element("th", { scope: "col" }, link(name)));
  const rows = Object.entries({ ...PARTS, mechanism: "病机" })
    .filter(([part]) => kinds.some((kind) => kind[part].length))
    .map(([part, name]) => tableRow(name, ...kinds.map((kind) => [kind[part]].flat().join("、"))));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td"), heads)),
    element("tbody", {}, rows),
  );
  return [
    title(disease),
    facts([
      ["别名", disease.aliases.join("、")],
      ["西医", disease.western.join("、")],
      ["主症", disease.key.join("、")],
      ["或见", disease.lesser.join("、")],
    ]),
    element("h3", {}, `辨证分型（${kinds.length} 型）`),
    element("div", { className: "wide", tabIndex: 0, role: "group", ariaLabel: "辨证分型" }, table),
  ];
}

function help(text) {
  const example = (query) => button({ className: "small", onclick: () => lookUp(query) }, query);
  return [element("p", { className: "note" }, text), element("div", { className: "row" }, EXAMPLES.map(example))];
}

function showFound(query, { syndromes, diseases, matches, term }) {
  const choice = (label, content) => {
    const control = button({}, label);
    control.onclick = () => {
      for (const other of byId("matches").querySelectorAll("button")) {
        Object.assign(other, { ariaCurrent: String(other === control), tabIndex: other === control ? 0 : -1 });
      }
      byId("entry").replaceChildren(...content());
    };
    return element("li", {}, control);
  };
  const ofDiseases = diseases.map((one) =>
    choice(element("span", { className: "disease" }, one.name), () => diseaseEntry(one)),
  );
  const ofSyndromes = syndromes.slice(0, MOST_LISTED).map((one) => {
    const match = matches[one.name];
    const note = match ? describeMatch(match) : one.aliases.find((alias) => alias.startsWith(query));
    return choice([one.name, element("small", {}, note)], () => syndromeEntry(one, match));
  });
  if (term) ofSyndromes.unshift(choice([term.name, element("small", {}, "无条目")], () => termEntry(term, syndromes)));
  const namesSyndrome = syndromes[0]?.name === query;
  byId("matches").replaceChildren(...(namesSyndrome ? [...ofSyndromes, ...ofDiseases] : [...ofDiseases, ...ofSyndromes]));
  const more = syndromes.length > MOST_LISTED ? `，列出前 ${MOST_LISTED} 证` : "";
  byId("match-count").textContent = `${diseases.length ? `${diseases.length} 病，` : ""}${syndromes.length} 证${more}`;
  byId("entry").replaceChildren(...help("知识库中没有相符的条目。可换一种写法，或试试："));
  byId("matches").querySelector("button")?.click();
}

export async function search() {
  const query = byId("query").value.trim();
  showMessage("knowledge-error", "");
  if (!query) {
    byId("matches").replaceChildren();
    byId("match-count").textContent = "";
    byId("entry").replaceChildren(...help("可按证名或别名、中西医病名、新旧国标代码或症状查询。例如："));
    return;
  }
  try {
    const found = await post("lookup", { query });
    if (query === byId("query").value.trim()) showFound(query, found);
  } catch (error) {
    showMessage("knowledge-error", error.message);
  }
}

// Back returns to the earlier query. The browser's history holds only its number, never its words.
const visited = new Map();
let visits = Date.now();

function remember(change) {
  visited.set(++visits, byId("query").value);
  history[change](visits, "");
}

addEventListener("popstate", ({ state }) => {
  if (!visited.has(state)) return;
  byId("query").value = visited.get(state);
  search();
});

export function lookUp(name) {
  const isShown = location.hash === "#knowledge";
  if (isShown) remember("replaceState");
  byId("query").value = name;
  location.hash = "#knowledge";
  remember(isShown ? "pushState" : "replaceState");
  if (isShown) search();
  byId("entry").focus({ preventScroll: true });
}

// The list is one stop for Tab, and the arrows move in it, from the query too.
byId("query").onkeydown = byId("matches").onkeydown = (event) => {
  const sibling = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  if (!sibling || event.isComposing) return;
  event.preventDefault();
  const next = byId("matches").querySelector("[aria-current=true]")?.parentElement[sibling]?.firstChild;
  next?.click();
  next?.scrollIntoView({ block: "nearest" });
  if (event.target !== byId("query")) next?.focus();
};
// Pinyin that is still being typed is no query.
byId("query").oninput = (event) => event.isComposing || search();
byId("query").addEventListener("compositionend", search);
