// What every part of the page uses. Text only ever enters the page as text nodes, never as markup.

// It stays in the address, so that a reload or a bookmark works with nothing stored.
const TOKEN = new URLSearchParams(location.search).get("token");

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

export function button(properties, ...children) {
  return element("button", { type: "button", ...properties }, ...children);
}

// A message is a text, or a list of texts and nodes.
export function showMessage(id, message) {
  byId(id).replaceChildren(...[message].flat());
  byId(id).hidden = !message;
  if (message) byId(id).scrollIntoView({ block: "nearest" });
}

export const tableRow = (title, ...cells) =>
  element("tr", {}, element("th", { scope: "row" }, title), cells.map((cell) => element("td", {}, cell)));

// The dialog opens with the focus on its safe button, and Esc means no.
export function confirmed(title, text, yes, no) {
  const words = { title, text, yes, no };
  for (const [part, content] of Object.entries(words)) byId(`confirm-${part}`).textContent = content;
  byId("confirm").showModal();
  return new Promise((resolve) => {
    const close = (agreed) => {
      byId("confirm").close();
      resolve(agreed);
    };
    byId("confirm-yes").onclick = () => close(true);
    byId("confirm-no").onclick = byId("confirm").oncancel = () => close(false);
  });
}

export function percent(probability) {
  if (probability < 0.005) return "<1%";
  return probability > 0.995 ? ">99%" : `${Math.round(probability * 100)}%`;
}

export function unreachable(error) {
  throw error.name === "AbortError" ? error : new Error("连接不上服务，请确认 tcmsd serve 仍在运行，然后重试。");
}

export async function request(path, options) {
  const headers = { ...options?.headers, "Tcmsd-Lang": "zh", ...(TOKEN && { Authorization: `Bearer ${TOKEN}` }) };
  const response = await fetch(`api/${path}`, { ...options, headers }).catch(unreachable);
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({ error: `服务返回了错误 ${response.status}。` }));
  throw new Error(failure.error);
}

export async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}
