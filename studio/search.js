// Which cards and pages a search finds.

import { nameOf } from "./parts.js";

/** @type {WeakMap<Entry, string>} */
const texts = new WeakMap();

/** @param {string} text */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/\p{Mn}|\u00AD/gu, "")
    .replace(/’/g, "'")
    .toLowerCase();
}

/** @param {Entry} entry */
function textOf(entry) {
  let text = texts.get(entry);
  if (text === undefined) {
    text = folded([nameOf(entry), entry.words ?? "", ...Object.values(entry.fields ?? {})].join("\n"));
    texts.set(entry, text);
  }
  return text;
}

/**
 * Each word must be there, in any case and with any accents.
 * @param {string} search
 * @returns {(entry: Entry) => boolean}
 */
export function finder(search) {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (entry) => words.every((word) => textOf(entry).includes(word));
}
