// What the user has chosen. It lasts as long as the tab.

import { redraw } from "./redraw.js";
import { live } from "./server.js";

const usual = {
  tab: "pieces",
  /** Null before any is chosen, and empty for all. */
  part: /** @type {string | null} */ (null),
  selectedPart: "",
  selectedKey: "",
  search: "",
  onlyMarked: false,
  language: "",
  sideBySide: false,
  paper: "letter",
  layout: "duplex",
  guides: false,
  lowInk: false,
  colours: "full",
  tileWidth: 130,
};

/** @type {typeof usual} */
export const settings = { ...usual, ...JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}") };

/** @param {Partial<typeof usual>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  sessionStorage.setItem(location.pathname, JSON.stringify(settings));
  redraw();
}

export const pseudoLanguages = ["en-XA", "ar-XB"];

/** Empty for the kit's own, which also stands in for one that has gone. */
export function language() {
  const known = [...(live.state.kit?.translations ?? []), ...pseudoLanguages];
  return known.includes(settings.language) ? settings.language : "";
}

export function isSideBySide() {
  return settings.sideBySide && language() !== "";
}

/**
 * How the server is to lay parts out.
 * @param {boolean} inSource
 * @returns {Query}
 */
export function viewQuery(inSource = false) {
  const sheets = settings.tab === "sheets";
  return {
    language: inSource ? "" : language(),
    paper: settings.paper,
    sheets,
    layout: sheets ? settings.layout : "duplex",
    guides: settings.guides,
    low_ink: settings.lowInk,
  };
}

/** The id of the part that the grid shows, or empty for all. At first it is the first that has cards. */
export function chosenPart() {
  const parts = live.state.kit?.parts ?? [];
  if (settings.part === "" || parts.some((part) => part.id === settings.part)) return settings.part ?? "";
  return (parts.find((part) => part.has_cards) ?? parts[0])?.id ?? "";
}

export function shownParts() {
  const id = chosenPart();
  return (live.state.kit?.parts ?? []).filter((part) => (id === "" ? !part.is_optional : part.id === id));
}
