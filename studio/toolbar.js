// The tabs, the list of parts, and the controls of the view.

import { box, byId, isOutdated, make, setOptions } from "./dom.js";
import { revealSelection } from "./grid.js";
import { change, chosenPart, language, settings } from "./settings.js";

const languageNames = new Intl.DisplayNames(["en"], { type: "language" });

/**
 * @param {Kit} kit
 * @returns {[string, string][]}
 */
export function languageOptions(kit) {
  /** @type {[string, string][]} */
  const translations = kit.translations.map((tag) => [tag, languageNames.of(tag) ?? tag]);
  return [
    ["", `${languageNames.of(kit.language)} (source)`],
    ...translations,
    ["en-XA", "Test: a third longer"],
    ["ar-XB", "Test: right to left"],
  ];
}

/**
 * @param {Kit} kit
 * @returns {[string, string][]}
 */
export function paperOptions(kit) {
  return kit.papers.map((id) => [id, id[0].toUpperCase() + id.slice(1)]);
}

/**
 * @param {Kit} kit
 * @returns {[string, string][]}
 */
export function layoutOptions(kit) {
  /** @type {Record<string, string>} */
  const names = {
    duplex: "Two-sided",
    "gutter-fold": "Gutter fold",
    fronts: "Fronts only",
    shop: "Print shop",
  };
  return kit.layouts.map((id) => [id, names[id] ?? id]);
}

const tabs = [...box("tabs").querySelectorAll("button")];
for (const tab of tabs) {
  tab.onclick = () => {
    revealSelection();
    change({ tab: tab.value });
  };
}

for (const name of /** @type {const} */ (["onlyMarked", "sideBySide", "guides", "lowInk"])) {
  const tick = byId(name, HTMLInputElement);
  tick.checked = settings[name];
  tick.onchange = () => change({ [name]: tick.checked });
}
for (const name of /** @type {const} */ (["language", "paper", "layout", "colours"])) {
  const chooser = byId(name, HTMLSelectElement);
  chooser.onchange = () => change({ [name]: chooser.value });
}
byId("colours", HTMLSelectElement).value = settings.colours;

const tileWidth = byId("tileWidth", HTMLInputElement);
tileWidth.valueAsNumber = settings.tileWidth;
tileWidth.oninput = () => change({ tileWidth: tileWidth.valueAsNumber });

const search = byId("search", HTMLInputElement);
search.oninput = () => {
  revealSelection();
  change({ search: search.value });
};
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  box("grid").focus();
});

/**
 * @param {string} id
 * @param {string} title
 */
function partButton(id, title) {
  const onclick = () => {
    revealSelection();
    change({ part: id });
  };
  return make("button", { value: id, onclick, dir: "auto" }, title);
}

/** @param {Kit} kit */
function drawParts(kit) {
  const list = box("parts");
  if (isOutdated(list, JSON.stringify(kit.parts))) {
    /** @param {boolean} areOptional */
    const buttons = (areOptional) =>
      kit.parts
        .filter((part) => part.is_optional === areOptional)
        .map(({ id, title }) => partButton(id, id === "booklet" ? `${title} (booklet)` : title));
    list.replaceChildren(
      partButton("", "Everything"),
      ...buttons(false),
      make("h2", {}, "On request"),
      ...buttons(true),
    );
  }
  for (const button of list.querySelectorAll("button"))
    button.ariaCurrent = `${button.value === chosenPart()}`;
}

/** @param {Kit} kit */
export function drawToolbar(kit) {
  /** @type {Record<string, boolean>} */
  const lacks = { hands: !kit.parts.some((part) => part.has_cards), balance: kit.policies.length === 0 };
  if (lacks[settings.tab]) change({ tab: "pieces" });
  for (const tab of tabs) {
    tab.hidden = lacks[tab.value] ?? false;
    tab.ariaCurrent = `${tab.value === settings.tab}`;
  }
  Object.assign(document.body.dataset, { tab: settings.tab, colours: settings.colours });
  drawParts(kit);
  if (search.value !== settings.search) search.value = settings.search;
  setOptions(byId("language", HTMLSelectElement), languageOptions(kit), language());
  setOptions(byId("paper", HTMLSelectElement), paperOptions(kit), settings.paper);
  setOptions(byId("layout", HTMLSelectElement), layoutOptions(kit), settings.layout);
  byId("sideBySide", HTMLInputElement).disabled = language() === "";
}

/** A control names its key in `aria-keyshortcuts`. */
document.addEventListener("keydown", (event) => {
  const { target } = event;
  const isTyping =
    target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type !== "checkbox");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  for (const control of document.querySelectorAll("[aria-keyshortcuts]")) {
    const keys = control.getAttribute("aria-keyshortcuts")?.replace("Plus", "+").split(" ");
    if (!(control instanceof HTMLElement) || !keys?.includes(event.key) || control.offsetParent === null)
      continue;
    event.preventDefault();
    if (control === search) search.select();
    else control.click();
    return;
  }
});
box("help-open").onclick = () => byId("help", HTMLDialogElement).showModal();
box("help-close").onclick = () => byId("help", HTMLDialogElement).close();
