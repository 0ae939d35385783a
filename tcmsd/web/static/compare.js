// Two syndromes side by side: the first two of the ranking, until the user chooses a pair, which then stays.

import { byId, element, post, showMessage, tableRow } from "./common.js";
import { PARTS } from "./knowledge.js";

const SIDES = ["left", "right"];

let chosen = [];
let shown; // the summary on the page

export const comparedNames = () => chosen;
export function forgetComparison() {
  chosen = [];
  byId("other").value = "";
}

function terms(entry, other, part, states) {
  if (!entry) return part === "main" ? "知识库中没有此证" : "";
  // A main finding of one and a lesser finding of the other is common to both.
  const rivals = ["main", "lesser"].includes(part) ? ["main", "lesser"] : [part];
  return entry[part].map((name) => {
    const shared = rivals.some((rival) => other?.[rival].includes(name));
    return element(shared ? "span" : "b", { className: `term ${states.get(name) ?? ""}` }, name);
  });
}

function draw() {
  const ranked = shown.predictions.map(({ syndrome }) => syndrome);
  const pair = chosen.length ? chosen : ranked.slice(0, 2);
  byId("compare-card").hidden = pair.length < 2;
  byId("unpin").hidden = !chosen.length;
  SIDES.forEach((side, place) => {
    byId(side).replaceChildren(...[...new Set([...ranked, ...pair])].map((name) => new Option(name)));
    byId(side).value = pair[place];
  });
  const states = new Map(shown.findings.map(({ name, state }) => [name, state]));
  const [left, right] = pair.map((name) => shown.entries[name]);
  const rows = Object.entries(PARTS)
    .filter(([part]) => part === "main" || left?.[part].length || right?.[part].length)
    .map(([part, title]) => tableRow(title, terms(left, right, part, states), terms(right, left, part, states)));
  const texts = (title, key) => (left?.[key] || right?.[key] ? [tableRow(title, left?.[key], right?.[key])] : []);
  byId("comparison").replaceChildren(...texts("所属病", "disease"), ...texts("病机", "mechanism"), ...rows);
}

async function fetchEntries(summary, names) {
  const { entries } = await post("consult", { ...summary.record, compare: names });
  Object.assign(summary.entries, entries);
}

// A step that undo returns to may be older than the choice.
export async function showComparison(summary) {
  shown = summary;
  draw();
  if (chosen.every((name) => summary.entries[name])) return;
  await fetchEntries(summary, chosen).catch((error) => showMessage("compare-error", error.message));
  draw();
}

function choose(pair) {
  chosen = pair;
  showMessage("compare-error", "");
  draw();
}

for (const side of SIDES) byId(side).onchange = () => choose(SIDES.map((one) => byId(one).value));

byId("unpin").onclick = () => {
  choose([]);
  byId("left").focus();
};

byId("compare-form").onsubmit = async (event) => {
  event.preventDefault();
  const name = byId("other").value.trim();
  try {
    await fetchEntries(shown, [name]);
    if (!shown.entries[name]) throw new Error(`知识库中没有“${name}”，请从提示的证名中选择。`);
    choose([byId("left").value, name]);
    byId("other").value = "";
  } catch (error) {
    showMessage("compare-error", error.message);
  }
};

byId("other").oninput = async () => {
  const query = byId("other").value.trim();
  if (!query) return;
  const { syndromes } = await post("lookup", { query }).catch(() => ({ syndromes: [] }));
  byId("syndrome-names").replaceChildren(...syndromes.slice(0, 20).map(({ name }) => new Option(name)));
};
