// The grid of cards, pages or sheets. Only the rows near the screen are in the page.

import { box, counted, isOutdated, make, setText } from "./dom.js";
import { partView } from "./parts.js";
import { redraw } from "./redraw.js";
import { arrange } from "./rows.js";
import { finder } from "./search.js";
import { change, isSideBySide, settings, shownParts } from "./settings.js";
import { markedKeys } from "./survey.js";
import { Tile } from "./tile.js";

/**
 * @typedef {import("./rows.js").Cell} Cell
 * @typedef {import("./rows.js").Section} Section
 */

const scroller = box("grid");
const canvas = box("grid-canvas");
let layout = arrange([], 0, 0, 1);
/** @type {Map<string, Tile>} */
const tiles = new Map();
let tilesMade = 0;
let mustReveal = true;
const headings = make("div", { ariaHidden: "true" });
canvas.append(headings);

/**
 * @param {Part} part
 * @param {Entry[]} entries
 * @param {(entry: Entry) => boolean} isShown
 * @returns {Section[]}
 */
function sectionsOf(part, entries, isShown) {
  return [...new Set(entries.map((entry) => entry.piece))].flatMap((piece) => {
    const all = entries.filter((entry) => entry.piece === piece);
    const shown = all.filter(isShown);
    const { kind, width, height } = all[0];
    const copies = all.reduce((sum, entry) => sum + (entry.copies ?? 1), 0);
    const count =
      copies > all.length
        ? `${counted(all.length, "design")}, ${counted(copies, kind)}`
        : counted(copies, kind);
    const found = shown.length < all.length ? `${shown.length.toLocaleString("en")} of ` : "";
    const heading = `${found}${count} · ${Math.round(width)} × ${Math.round(height)} mm`;
    return shown.length > 0 ? [{ part, entries: shown, heading }] : [];
  });
}

function layOut() {
  const room = Math.max(scroller.clientWidth, 150); // It is folded away for a part of one page.
  const parts = shownParts();
  const views = parts.map((part) =>
    partView(part.id, { isUrgent: parts.length === 1 || part.id === settings.selectedPart }),
  );
  const marked = settings.onlyMarked ? markedKeys() : null;
  const inputs = [settings.search, marked, room, settings.tileWidth, isSideBySide()];
  if (isOutdated(canvas, ...inputs, ...parts, ...views.map((view) => view.entries))) {
    const isFound = finder(settings.search);
    const sections = parts.flatMap((part, place) =>
      sectionsOf(
        part,
        views[place].entries,
        (entry) => isFound(entry) && (marked?.has(`${part.id} ${entry.key}`) ?? true),
      ),
    );
    layout = arrange(sections, room, settings.tileWidth, isSideBySide() ? 2 : 1);
    canvas.style.height = `${layout.height}px`;
  }
  const isLoaded = views.every((view) => view.isLoaded);
  box("grid-empty").hidden = layout.cells.length > 0 || views.some((view) => view.errors.length > 0);
  setText(box("grid-empty"), isLoaded ? "Nothing matches." : "Laying out…");
  return views.every((view) => view.isCurrent);
}

function selectedCell() {
  return layout.cells.find(
    (cell) => cell.part === settings.selectedPart && cell.entry.key === settings.selectedKey,
  );
}

/**
 * Shows it large, and scrolls to it.
 * @param {string} part
 * @param {string} key
 */
export function select(part, key) {
  mustReveal = true;
  change({ selectedPart: part, selectedKey: key });
}

/** @param {Cell} cell */
function reveal({ row, place }) {
  const top = place === 0 ? 0 : row.top - 8;
  const least = row.top + row.height + 8 - scroller.clientHeight;
  scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), top);
}

let selectedPlace = 0;

/**
 * When the selected card is renamed or deleted, the one in its place is selected.
 * @param {boolean} isSettled Whether all the parts are as the files are.
 */
function keepSelection(isSettled) {
  let cell = selectedCell();
  const parts = shownParts().map((part) => part.id);
  const isOwnPart = parts.includes(settings.selectedPart);
  const isGone = isOwnPart && isSettled && !partView(settings.selectedPart).entry(settings.selectedKey);
  if (!cell && layout.cells.length > 0 && (isGone || !isOwnPart || (isSettled && mustReveal))) {
    const own = layout.cells.filter((each) => each.part === settings.selectedPart);
    cell =
      (mustReveal ? own[0] : layout.cells[Math.min(selectedPlace, layout.cells.length - 1)]) ??
      layout.cells[0];
    change({ selectedPart: cell.part, selectedKey: cell.entry.key });
  }
  if (!cell) return undefined;
  selectedPlace = cell.place;
  if (mustReveal) reveal(cell);
  mustReveal &&= !isSettled;
  return cell;
}

/**
 * @param {Cell} cell
 * @param {boolean} isSelected
 */
function drawTile({ part, entry, row, left, place }, isSelected) {
  const name = `${settings.tab} ${part} ${entry.key}`;
  let tile = tiles.get(name);
  if (!tile) {
    tilesMade += 1;
    const onclick = () => change({ selectedPart: part, selectedKey: entry.key });
    tile = new Tile(make("div", { id: `tile-${tilesMade}`, onclick }));
    tile.element.setAttribute("role", "option");
    tiles.set(name, tile);
    canvas.append(tile.element);
  }
  Object.assign(tile.element, {
    ariaSelected: `${isSelected}`,
    ariaPosInSet: place + 1,
    ariaSetSize: layout.cells.length,
  });
  Object.assign(tile.element.style, { left: `${left}px`, top: `${row.top}px` });
  if (isSelected) scroller.setAttribute("aria-activedescendant", tile.element.id);
  tile.draw(
    isSideBySide() ? [partView(part, { inSource: true }), partView(part)] : [partView(part)],
    entry,
    row.width,
  );
  return name;
}

/** @param {import("./rows.js").Row} row */
function headingFor({ top, section }) {
  const heading = make("h2", {}, make("bdi", {}, section.part.title), make("span", {}, section.heading));
  heading.style.top = `${top}px`;
  return heading;
}

export function drawGrid() {
  const selected = keepSelection(layOut());
  const margin = scroller.clientHeight / 2;
  const top = scroller.scrollTop;
  /** @param {number} reach */
  const rowsWithin = (reach) =>
    layout.rows.filter(
      (row) => row.top + row.height > top - reach && row.top < top + scroller.clientHeight + reach,
    );
  // Those on screen ask for their pictures first.
  const rows = [...new Set([...rowsWithin(0), ...rowsWithin(margin)])];
  const drawn = new Set(rows.flatMap((row) => row.cells.map((cell) => drawTile(cell, cell === selected))));
  for (const [name, tile] of tiles) {
    if (drawn.has(name)) continue;
    tile.element.remove();
    tiles.delete(name);
  }
  if (isOutdated(headings, layout)) {
    headings.replaceChildren(...layout.rows.filter((row) => row.cells.length === 0).map(headingFor));
  }
}

/**
 * @param {Cell} cell
 * @param {number} steps Rows down.
 */
function cellBelow(cell, steps) {
  const rows = layout.rows.filter((row) => row.cells.length > 0);
  const row = rows[Math.min(Math.max(rows.indexOf(cell.row) + steps, 0), rows.length - 1)];
  return row.cells[Math.min(cell.row.cells.indexOf(cell), row.cells.length - 1)];
}

scroller.addEventListener("keydown", (event) => {
  const cell = selectedCell() ?? layout.cells[0];
  if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
  const page = Math.max(1, Math.floor(scroller.clientHeight / cell.row.height));
  /** @type {Record<string, () => Cell | undefined>} */
  const moves = {
    ArrowLeft: () => layout.cells[cell.place - 1],
    ArrowRight: () => layout.cells[cell.place + 1],
    ArrowUp: () => cellBelow(cell, -1),
    ArrowDown: () => cellBelow(cell, 1),
    PageUp: () => cellBelow(cell, -page),
    PageDown: () => cellBelow(cell, page),
    Home: () => layout.cells[0],
    End: () => layout.cells[layout.cells.length - 1],
  };
  if (!(event.key in moves)) return;
  event.preventDefault();
  const next = moves[event.key]() ?? cell;
  select(next.part, next.entry.key);
});
scroller.addEventListener("scroll", redraw, { passive: true });
new ResizeObserver(redraw).observe(scroller);

/** After a search, the first that it finds is selected unless the selected one is among them. */
export function revealSelection() {
  mustReveal = true;
  scroller.scrollTop = 0;
}
