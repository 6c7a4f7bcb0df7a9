// What a deck is made of, and the chance of drawing what is selected.

import { box, byId, counted, isOutdated, make, setOptions } from "./dom.js";
import { asFraction, asPercent, handsWith } from "./odds.js";
import { nameOf } from "./parts.js";
import { redraw } from "./redraw.js";
import { settings } from "./settings.js";

const chooser = byId("make-up-field", HTMLSelectElement);
const byName = "";
const mostRows = 200;
/** @type {string | null} */
let chosenField = null;
/** @type {Set<string>} */
let ticked = new Set();

chooser.onchange = () => {
  chosenField = chooser.value;
  ticked = new Set();
  redraw();
};

/** So that the selected card counts again. */
export function untickAll() {
  ticked = new Set();
}

/** @param {Entry[]} cards */
function copiesOf(cards) {
  return cards.reduce((sum, card) => sum + (card.copies ?? 1), 0);
}

/**
 * @param {Entry[]} cards
 * @param {string} field
 */
function groupsOf(cards, field) {
  /** @type {Map<string, number>} */
  const groups = new Map();
  for (const card of cards)
    groups.set(groupOf(card, field), (groups.get(groupOf(card, field)) ?? 0) + (card.copies ?? 1));
  return groups;
}

/**
 * @param {Entry} card
 * @param {string} field
 */
function groupOf(card, field) {
  return field === byName ? nameOf(card) : (card.fields?.[field] ?? "");
}

/**
 * Those that sort the cards into a few groups, the likeliest first.
 * @param {Entry[]} cards
 */
function groupingFields(cards) {
  const likely = ["cost", "kind", "suit", "kind_name", "type"];
  const fields = [...new Set(cards.flatMap((card) => Object.keys(card.fields ?? {})))].filter((field) => {
    const values = [...groupsOf(cards, field).keys()];
    return (
      values.length > 1 &&
      values.length < Math.min(cards.length, 40) &&
      values.every((value) => value.length <= 40)
    );
  });
  return fields.sort((a, b) => likely.indexOf(b) - likely.indexOf(a));
}

/**
 * @param {Entry[]} cards
 * @param {string} field
 */
function rowsOf(cards, field) {
  const groups = [...groupsOf(cards, field)].sort(([a], [b]) =>
    a.localeCompare(b, undefined, { numeric: true }),
  );
  const most = Math.max(...groups.map(([, count]) => count));
  const deck = BigInt(copiesOf(cards));
  const rows = groups.slice(0, mostRows).map(([value, count]) => {
    const tick = make("input", { type: "checkbox", value });
    tick.onchange = () => {
      ticked = new Set(tick.checked ? [...ticked, value] : [...ticked].filter((each) => each !== value));
      redraw();
    };
    const bar = make("span", { className: "bar" });
    bar.style.width = `${(100 * count) / most}%`;
    const figures = [count.toLocaleString("en"), asPercent(BigInt(count), deck)].map((text) =>
      make("span", { className: "figure" }, text),
    );
    return make("label", {}, tick, make("bdi", {}, value || "(blank)"), make("span", {}, bar), ...figures);
  });
  return groups.length > mostRows
    ? [...rows, make("p", { className: "hint" }, `and ${groups.length - mostRows} more`)]
    : rows;
}

/**
 * @param {Entry[]} cards
 * @param {Entry[]} wanted
 * @param {string} name
 * @param {number} hand
 */
function chancesOf(cards, wanted, name, hand) {
  if (wanted.length === 0)
    return [
      make("p", { className: "hint" }, "Tick some rows, or click a card, for the chance of drawing it."),
    ];
  const { all, counts } = handsWith(copiesOf(cards), copiesOf(wanted), hand);
  const some = all - counts[0].exactly;
  const rows = counts.slice(0, 13).map(({ exactly, atLeast }, number) => {
    return make(
      "tr",
      {},
      ...[`${number}`, asPercent(exactly, all), asPercent(atLeast, all)].map((text) => make("td", {}, text)),
    );
  });
  const head = make("tr", {}, ...["In hand", "Exactly", "At least"].map((text) => make("th", {}, text)));
  return [
    make(
      "p",
      { className: "headline" },
      make("strong", {}, asPercent(some, all)),
      make("span", {}, asFraction(some, all)),
    ),
    make(
      "p",
      {},
      `of hands of ${hand} have `,
      make("bdi", {}, name),
      `, which is ${copiesOf(wanted)} of ${counted(copiesOf(cards), "card")}.`,
    ),
    make("table", {}, head, ...rows),
  ];
}

/**
 * @param {Entry[]} cards
 * @param {number} hand
 * @returns {(card: Entry) => boolean} Whether one is selected.
 */
export function drawMakeUp(cards, hand) {
  if (isOutdated(box("make-up"), cards, chosenField)) {
    const fields = [...groupingFields(cards), byName];
    const chosen = chosenField !== null && fields.includes(chosenField) ? chosenField : fields[0];
    setOptions(
      chooser,
      fields.map((each) => [each, each.replaceAll("_", " ") || "card"]),
      chosen,
    );
    box("make-up").replaceChildren(...rowsOf(cards, chosen));
  }
  const field = chooser.value;
  /** @param {Entry} card */
  const isSelected = (card) =>
    ticked.size > 0 ? ticked.has(groupOf(card, field)) : card.key === settings.selectedKey;
  if (isOutdated(box("chances"), cards, field, ticked, hand, settings.selectedKey)) {
    for (const tick of box("make-up").querySelectorAll("input")) tick.checked = ticked.has(tick.value);
    const wanted = cards.filter(isSelected);
    const name =
      ticked.size > 0
        ? [...ticked].map((value) => value || "(blank)").join(" or ")
        : wanted.map(nameOf).join();
    box("chances").replaceChildren(...chancesOf(cards, wanted, name, hand));
  }
  return isSelected;
}
