// Draws the server's summary: the highlighted record, the findings and the ranking.

import { button, byId, element, percent } from "./common.js";
import { lookUp } from "./knowledge.js";

const UNSETTLED = ["suspected", "conflicting"]; // only the text gives these
export const STATES = { present: "有", denied: "无", past: "既往", suspected: "疑似", conflicting: "矛盾", unknown: "不详" };
// Where marks overlap, the later kind shows.
const MARKS = { read: "其他所见", for: "支持", against: "不支持", denied: "已否认" };

export const rulesOut = (warning) => warning.startsWith("请先排除");

function spansOf(summary, selected) {
  const second = selected ? [] : (summary.secondary?.evidence ?? []);
  const own = summary.predictions[selected]?.evidence ?? [];
  const evidence = [...own.filter((item) => !second.some(({ finding }) => finding === item.finding)), ...second];
  const mentions = summary.mentions.filter((mention) => mention.field === summary.text_field);
  const weighed = evidence.filter((item) => item.field === summary.text_field);
  // The ranking no longer rests on words whose finding was corrected.
  const standing = mentions.filter(({ name }) => !(name in summary.record.findings));
  return [
    ...mentions.map((mention) => ({ ...mention, kind: "read" })),
    ...weighed.map((item) => ({ ...item, name: item.finding, kind: item.supports ? "for" : "against" })),
    ...standing.filter(({ state }) => state === "denied").map((mention) => ({ ...mention, kind: "denied" })),
  ];
}

function mark(text, spans) {
  if (!spans.length) return text;
  const kinds = Object.keys(MARKS).filter((kind) => spans.some((span) => span.kind === kind));
  const names = [...new Set(spans.map((span) => span.name).filter(Boolean))];
  const title = `${names.join("、")}（${MARKS[kinds.at(-1)]}）`;
  const onclick = () => {
    const control = names.map((name) => byId(`finding-${name}`)).find(Boolean);
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
  };
  return element("mark", { className: kinds.join(" "), title, onclick }, text);
}

export function showRecord(summary, selected) {
  // Offsets count code points, where JavaScript's own indexes count UTF-16 units.
  const characters = Array.from(summary.record[summary.text_field]);
  const covering = characters.map(() => []);
  const cuts = new Set([0, characters.length]);
  for (const span of spansOf(summary, selected)) {
    cuts.add(span.start).add(span.end);
    for (let place = span.start; place < span.end; place++) covering[place].push(span);
  }
  const edges = [...cuts].sort((a, b) => a - b);
  byId("record-text").replaceChildren();
  edges.slice(1).forEach((end, index) => {
    const start = edges[index];
    byId("record-text").append(mark(characters.slice(start, end).join(""), covering[start]));
  });
  const names = [summary.predictions[selected], !selected && summary.secondary].filter(Boolean).map((one) => one.syndrome);
  byId("evidence-for").textContent = names.length ? `标出的是「${names.join("，兼")}」的依据` : "";
  const unread = summary.unread.map(({ text }) => `“${text}”`).join("、");
  byId("unread").textContent = unread && `未读出症状：${unread}。如与病情有关，请换一种说法补充。`;
}

export function showFindings(summary, correct) {
  const chip = ({ name, state, field, learned }) => {
    let byKey = false;
    const choices = Object.keys(STATES).filter((choice) => choice === state || !UNSETTLED.includes(choice));
    const control = element(
      "select",
      {
        id: `finding-${name}`,
        onkeydown: ({ key }) => {
          byKey = key.startsWith("Arrow");
        },
        onchange: () => correct(name, control.value, byKey),
      },
      choices.map((choice) => new Option(STATES[choice], choice, false, choice === state)),
    );
    const guess = learned && element("small", { title: "词表中没有这种说法，由模型推测，请核对" }, "推测");
    const urgent = summary.emergencies.includes(name) ? "urgent" : "";
    return element("label", { className: `chip ${state} from-${field} ${urgent}` }, name, guess, control);
  };
  const chips = (findings) => element("div", { className: "chips" }, findings.map(chip));
  const stated = summary.findings.filter((finding) => !finding.implied);
  const routine = stated.filter((finding) => finding.routine);
  const open = byId("findings").querySelector("details")?.open ?? false;
  byId("findings").replaceChildren(chips(stated.filter((finding) => !finding.routine)));
  if (routine.length) {
    const title = element("summary", {}, `查体模板中的 ${routine.length} 项（几乎不计分）`);
    byId("findings").append(element("details", { open }, title, chips(routine)));
  }
  byId("findings-card").hidden = !summary.findings.length;
}

function describeEvidence({ finding, state, text }) {
  if (!finding) return `“${text}”`;
  return state === "present" ? finding : `${finding}（${STATES[state]}）`;
}

function reasons({ syndrome, code, location, nature, evidence, also }) {
  const side = (supports) => [...new Set(evidence.filter((item) => item.supports === supports).map(describeEvidence))];
  const line = (title, words, className = "") =>
    words.length && element("p", {}, element("b", { className }, title), element("span", {}, words.join("、")));
  return element(
    "div",
    { className: "reasons" },
    line("支持", side(true), "for"),
    line("不支持", side(false), "against"),
    line("证素", [...location, ...nature]),
    line("近义", also),
    element("p", { className: "note" }, code, button({ className: "link", onclick: () => lookUp(syndrome) }, "查看条目")),
  );
}

export function showRanking(summary, selected, select) {
  const rows = summary.predictions.map((ranked, place) => {
    const head = button(
      { className: "head", ariaExpanded: String(place === selected), onclick: () => select(place) },
      element("span", { className: "name" }, ranked.syndrome),
      element("progress", { value: ranked.probability, ariaHidden: "true" }),
      element("span", { className: "probability" }, percent(ranked.probability)),
    );
    return element("li", { className: place === selected ? "selected" : "" }, head, reasons(ranked));
  });
  byId("ranking").replaceChildren(...rows);
  const warnings = summary.warnings.slice(summary.emergency ? 1 : 0).filter((warning) => !rulesOut(warning));
  byId("warnings").replaceChildren(...warnings.map((text) => element("p", { className: "caution" }, text)));
  const second = summary.secondary;
  byId("secondary").textContent = second ? `兼${second.syndrome}，依据：${second.evidence.map(describeEvidence).join("、")}` : "";
}
