// The knowledge base: looking a syndrome up, and two of them side by side.

import { button, byId, element, post, showMessage } from "./common.js";

const PARTS = {
  location: "病位",
  nature: "病性",
  main: "主症",
  lesser: "次症",
  tongue: "舌象",
  pulse: "脉象",
  against: "不应见",
  diseases: "常见于",
};

const row = (title, ...cells) =>
  element("tr", {}, element("th", { scope: "row" }, title), cells.map((cell) => element("td", {}, cell)));

function showEntry(entry) {
  for (const choice of byId("matches").querySelectorAll("button")) {
    choice.ariaCurrent = String(choice.textContent === entry?.name);
  }
  if (!entry) {
    byId("entry").replaceChildren(element("p", { className: "note" }, "知识库中没有相符的条目。"));
    return;
  }
  const facts = [
    ["别名", entry.aliases.join("、")],
    ["同义", entry.same_as],
    ["上位证", entry.broader],
    ...Object.entries(PARTS).map(([part, title]) => [title, entry[part].join("、")]),
  ];
  byId("entry").replaceChildren(
    element("h2", {}, entry.name, element("small", {}, entry.code && `GB/T 15657 ${entry.code}`)),
    element("table", {}, facts.filter(([, text]) => text).map(([title, text]) => row(title, text))),
  );
}

export async function search() {
  const query = byId("query").value;
  try {
    const { syndromes } = await post("lookup", { query });
    if (query !== byId("query").value) return;
    const item = (entry) => element("li", {}, button({ onclick: () => showEntry(entry) }, entry.name));
    byId("matches").replaceChildren(...syndromes.map(item));
    byId("match-count").textContent = `${syndromes.length} 条`;
    showEntry(syndromes[0]);
    showMessage("knowledge-error", "");
  } catch (error) {
    showMessage("knowledge-error", error.message);
  }
}

export function lookUp(name) {
  byId("query").value = name;
  location.hash = "#knowledge";
}

function showComparison(entries, findings) {
  const states = new Map(findings.map(({ name, state }) => [name, state]));
  const pair = ["left", "right"].map((side) => entries.get(byId(side).value));
  const terms = (entry, other, part) => {
    if (!entry) return part === "main" ? "知识库中没有此证" : "";
    // A main finding of one and a lesser finding of the other is common to both.
    const rivals = ["main", "lesser"].includes(part) ? ["main", "lesser"] : [part];
    return entry[part].map((name) => {
      const shared = rivals.some((rival) => other?.[rival].includes(name));
      return element(shared ? "span" : "b", { className: `term ${states.get(name) ?? ""}` }, name);
    });
  };
  const rows = Object.entries(PARTS).map(([part, title]) =>
    row(title, terms(pair[0], pair[1], part), terms(pair[1], pair[0], part)),
  );
  byId("comparison").replaceChildren(...rows);
}

// Any two syndromes can be compared, and the ranked ones are offered first.
export async function compare({ predictions, findings, entries: ranked }) {
  byId("compare-card").hidden = predictions.length < 2;
  const names = predictions.map(({ syndrome }) => syndrome);
  const all = await everyEntry();
  const entries = new Map([...all.map((entry) => [entry.name, entry]), ...Object.entries(ranked)]);
  const group = (label, members) => element("optgroup", { label }, members.map((name) => new Option(name)));
  const others = [...entries.keys()].filter((name) => !names.includes(name));
  ["left", "right"].forEach((side, place) => {
    byId(side).replaceChildren(group("本例可能的证候", names), group("其他证候", others));
    byId(side).selectedIndex = place;
    byId(side).onchange = () => showComparison(entries, findings);
  });
  showComparison(entries, findings);
}

let fetched;
async function everyEntry() {
  fetched ??= (await post("lookup", { query: "" })).syndromes;
  return fetched;
}

byId("query").oninput = search;
