// Draws how the answer was reached: the likely disease, the elements and the reasoning.

import { button, byId, element, percent } from "./common.js";

function showDiseases({ diseases, record }, settle) {
  const given = record.disease;
  const choice = (name, note, code, western) =>
    button(
      { title: code ?? "", ariaPressed: String(name === given), onclick: () => settle(name === given ? "" : name) },
      western ? `${name}（${western}）` : name,
      element("small", {}, note),
    );
  const choices = given
    ? [choice(given, "已确定")]
    : diseases.map(({ disease, probability, code, western }) => choice(disease, percent(probability), code, western));
  byId("diseases").replaceChildren(...choices);
  byId("diseases-hint").textContent = given ? "再点一次可取消" : "已确诊可点选，缩小范围";
  byId("diseases-card").hidden = !choices.length;
}

function showElements({ location, nature, probabilities }) {
  const bar = (name) =>
    element(
      "label",
      {},
      name,
      element("progress", { value: probabilities[name] }),
      element("span", { className: "probability" }, percent(probabilities[name])),
    );
  const plot = (className, title, names) =>
    element("div", { className }, element("h3", {}, title), names.length ? names.map(bar) : "尚不明确");
  const shown = [...location, ...nature];
  const next = Object.entries(probabilities).filter(([name]) => !shown.includes(name));
  const others = next.map(([name, probability]) => `${name} ${percent(probability)}`).join("、");
  byId("elements").replaceChildren(
    plot("location", "病位", location),
    plot("nature", "病性", nature),
    element("p", { className: "note" }, others && `其次：${others}`),
  );
  byId("elements-card").hidden = !shown.length;
}

export function showThinking(summary, settle) {
  showDiseases(summary, settle);
  showElements(summary.elements);
  byId("diagnosis").textContent = summary.uncertain ? "" : `倾向：${summary.diagnosis.join("，兼")}`;
  const paragraph = ([heading, text]) => element("p", {}, element("b", {}, `${heading}：`), text);
  byId("reasoning").replaceChildren(...Object.entries(summary.chart_note).map(paragraph));
  byId("reasoning-card").hidden = !summary.reasoning;
  byId("copied").textContent = "";
}

// navigator.clipboard exists only on localhost and https, and a phone has neither.
byId("copy").onclick = () => {
  getSelection().selectAllChildren(byId("reasoning"));
  byId("copied").textContent = document.execCommand("copy") ? "已复制" : "已选中，请按 Ctrl+C";
};
