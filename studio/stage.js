// The selected card or page, large, with its back and its zoom.

import { box, setText } from "./dom.js";
import { LargeSide } from "./large_side.js";
import { nameOf, partView } from "./parts.js";
import { redraw } from "./redraw.js";
import { live } from "./server.js";
import { isSideBySide, language, settings, shownParts } from "./settings.js";
import { drawSources, pick } from "./sources.js";

const scroller = box("stage");
const lifeSize = 96 / 25.4;
const gap = 16;
const scrollbar = 16;
const captionHeight = 22;
/** @type {LargeSide[]} */
const figures = [];
/** @type {number | null} Pixels to a millimetre, or null to fit. */
let zoom = null;
let scale = lifeSize;

const isWide = { cards: false, pages: true };

function hasSmallPieces() {
  const parts = shownParts();
  return parts.length > 1 || (settings.tab === "pieces" && parts.some((part) => part.has_cards));
}

/** Pages get most of the room, and a part that has only one needs no grid. */
export function shareRoom() {
  const wide = isWide[hasSmallPieces() ? "cards" : "pages"];
  const parts = shownParts();
  box("browse").classList.toggle("wide", wide);
  box("browse").classList.toggle(
    "alone",
    wide && parts.length === 1 && partView(parts[0].id).entries.length === 1,
  );
  box("widen").ariaPressed = `${wide}`;
}

/** The front of each language, and then the back of each. */
function sidesToShow() {
  const part = settings.selectedPart;
  const views = isSideBySide() ? [partView(part, { inSource: true }), partView(part)] : [partView(part)];
  const tags = [live.state.kit?.language, language()];
  return [0, 1].flatMap((side) =>
    views.flatMap((view, place) => {
      const face = view.face(settings.selectedKey);
      const entry = view.entry(settings.selectedKey);
      if (!entry || !face?.sides[side]) return [];
      const words = [
        face.sides.length > 1 ? ["Front", "Back"][side] : "",
        views.length > 1 ? tags[place] : "",
      ];
      return [{ view, face, side, name: nameOf(entry), label: words.filter(Boolean).join(" · ") }];
    }),
  );
}

/**
 * The number of columns that shows the sides largest, and their scale then. Two languages have their backs
 * below, out of sight.
 * @param {Side[]} sides
 */
function bestFit(sides) {
  const width = Math.max(...sides.map((side) => side.width));
  const height = Math.max(...sides.map((side) => side.height));
  const fits = (isSideBySide() ? [2] : [1, 2]).map((most) => {
    const columns = Math.min(most, sides.length);
    const rows = isSideBySide() ? 1 : Math.ceil(sides.length / columns);
    const across = (scroller.offsetWidth - scrollbar - gap * (columns + 1)) / columns / width;
    const down = (scroller.offsetHeight - gap - rows * (gap + captionHeight)) / rows / height;
    return { columns, scale: Math.max(Math.min(across, down), 0.1) };
  });
  return fits.reduce((best, fit) => (fit.scale > best.scale ? fit : best));
}

export function drawStage() {
  const hasPart = live.state.kit?.parts.some((part) => part.id === settings.selectedPart);
  const entry = hasPart ? partView(settings.selectedPart).entry(settings.selectedKey) : undefined;
  const shown = entry ? sidesToShow() : [];
  // The last one stays while the next is laid out.
  if (shown.length === 0 && entry && !partView(settings.selectedPart).face(entry.key)) return;
  setText(box("stage-title"), entry ? nameOf(entry) : "");
  while (figures.length > shown.length) figures.pop()?.element.remove();
  while (figures.length < shown.length) {
    const place = figures.length;
    figures.push(new LargeSide((region) => pick(place, region)));
    box("stage-sides").append(figures[place].element);
  }
  if (shown.length > 0) {
    const fit = bestFit(shown.map(({ face, side }) => face.sides[side]));
    scale = zoom ?? fit.scale;
    box("stage-sides").style.gridTemplateColumns = `repeat(${fit.columns}, max-content)`;
    figures.forEach((figure, place) => {
      figure.draw(shown[place], scale);
    });
  }
  setText(box("zoom-life"), `${Math.round((100 * scale) / lifeSize)}%`);
  box("zoom-fit").ariaPressed = `${zoom === null}`;
  drawSources(figures, entry ? (partView(settings.selectedPart).face(entry.key)?.problems ?? []) : []);
}

/**
 * The middle of the view stays where it is.
 * @param {number | null} next
 */
function zoomTo(next) {
  const across = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
  const down = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
  zoom = next === null ? null : Math.min(Math.max(next, lifeSize / 10), lifeSize * 8);
  drawStage();
  scroller.scrollTo(
    across * scroller.scrollWidth - scroller.clientWidth / 2,
    down * scroller.scrollHeight - scroller.clientHeight / 2,
  );
}

box("zoom-in").onclick = () => zoomTo(scale * 1.4);
box("zoom-out").onclick = () => zoomTo(scale / 1.4);
box("zoom-life").onclick = () => zoomTo(lifeSize);
box("zoom-fit").onclick = () => zoomTo(null);
box("widen").onclick = () => {
  isWide[hasSmallPieces() ? "cards" : "pages"] = !box("browse").classList.contains("wide");
  redraw();
};
scroller.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomTo(scale * 1.002 ** -event.deltaY);
});
new ResizeObserver(redraw).observe(scroller);
