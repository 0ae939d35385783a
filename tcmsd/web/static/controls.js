// The server words a message for the command line. Here each flag in it becomes the control that does its job.
// Flags and the names of fields are the same in every language, so no sentence needs to be known.

import { ROLES, columnNames } from "./columns.js";
import { button } from "./common.js";

const ANY_NAME = ["NAME", "列名"]; // as in --column history=NAME
const FIELD = Object.keys(ROLES).join("|");
const FLAG = `(?<flag>--[a-z][a-z-]*)(?: (?<quote>"?)(?<field>${FIELD})=(?<rest>${ANY_NAME.join("|")}|(?<="\\w+=)[^"]*)?\\k<quote>)?`;
// A field's name on its own, and not as a word of an English sentence.
const LONE_FIELD = `(?<![\\w-]|[a-z] )(?<lone>${FIELD})(?!\\w| [a-z])`;

// Chinese has no spaces between words, and a control is used, not added to a command.
const HAN = "[\\p{Script=Han}，。；：、（）“”「」]";
const STRAY_SPACE = new RegExp(`(?<=${HAN}) +(?=${HAN}|$)|^ +(?=${HAN})`, "gu");
const tidy = (text) => text.replace(/(加上|加|传入)(?= *$)/, "使用").replace(STRAY_SPACE, "");

function controlLink(holder) {
  const focus = () => holder.querySelector("select, input")?.focus();
  return button({ className: "link", onclick: focus }, `「${holder.dataset.title}」`);
}

export function withControls(message) {
  const parts = [];
  let end = 0;
  let last;
  for (const match of message.matchAll(new RegExp(`${FLAG}|${LONE_FIELD}`, "g"))) {
    const { flag, field, rest, lone } = match.groups;
    const holder = flag && document.querySelector(`[data-flag="${flag}"]`);
    if (lone ? columnNames().includes(lone) : !holder) continue;
    const between = message.slice(end, match.index);
    // A flag is repeated for each of its values, and the control is named once.
    const repeated = flag && flag === last && /^ ?[^\s，。；]* $/.test(between);
    parts.push(repeated ? `${between.trim()}、` : tidy(between));
    if (lone) parts.push(ROLES[lone]);
    else if (!repeated) parts.push(controlLink(holder));
    if (field) parts.push(ANY_NAME.includes(rest) ? `中的“${ROLES[field]}”` : `${ROLES[field]}＝${rest ?? ""}`);
    [end, last] = [match.index + match[0].length, flag];
  }
  return [...parts, message.slice(end).replace(STRAY_SPACE, "")];
}
