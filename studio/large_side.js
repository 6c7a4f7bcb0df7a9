// One side of the selected card or page, large, which can be pointed at.

import { isOutdated, make, placeAt, setText } from "./dom.js";
import { arePicturesIdle, showPicture } from "./pictures.js";
import { redraw } from "./redraw.js";
import { addressOf, ask } from "./server.js";

const pen = make("canvas").getContext("2d");

/**
 * @param {Region} region
 * @param {Side} side
 * @param {number} x A share of the side, as `y` is.
 * @param {number} y
 */
function holds({ box: [left, top, width, height], shape }, side, x, y) {
  if (x < left || x > left + width || y < top || y > top + height) return false;
  if (!shape || !pen) return true;
  const path = new Path2D(shape.path);
  if (shape.is_filled && pen.isPointInPath(path, x * side.width, y * side.height)) return true;
  pen.lineWidth = shape.stroke;
  return shape.stroke > 0 && pen.isPointInStroke(path, x * side.width, y * side.height);
}

export class LargeSide {
  /** @type {Regions | null} */
  regions = null;

  #image = make("img", { draggable: false });
  #marks = make("div");
  #hover = make("div", { className: "region hover", hidden: true });
  #picked = make("div", { className: "region picked", hidden: true });
  #paper = make("div", { className: "paper" }, this.#image, this.#marks, this.#hover, this.#picked);
  #caption = make("figcaption");
  #regionsFor = "";
  /** @type {Side | null} */
  #side = null;
  element = make("figure", {}, this.#paper, this.#caption);

  /** @param {(region: number) => void} onPick */
  constructor(onPick) {
    this.#paper.onpointermove = (event) => this.#outline(this.#hover, this.#regionUnder(event));
    this.#paper.onpointerleave = () => this.#outline(this.#hover, undefined);
    this.#paper.onclick = (event) => {
      const region = this.#regionUnder(event);
      onPick(region && this.regions ? this.regions.regions.indexOf(region) : -1);
    };
  }

  get label() {
    return this.#caption.textContent ?? "";
  }

  /** @param {MouseEvent} event */
  #regionUnder(event) {
    const { left, top, width, height } = this.#paper.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    const side = this.#side;
    const under = (this.regions?.regions ?? [])
      .filter((region) => side && holds(region, side, x, y))
      .reverse();
    // Words win over a picture that lies on them, such as a frame with a clear middle.
    return under.find(({ kind }) => kind === "text") ?? under[0];
  }

  /**
   * @param {HTMLElement} outline
   * @param {Region | undefined} region
   */
  #outline(outline, region) {
    outline.hidden = !region;
    if (region) placeAt(outline, region.box);
  }

  /** @param {number} region */
  showPicked(region) {
    this.#outline(this.#picked, this.regions?.regions[region]);
  }

  /**
   * @param {{view: import("./parts.js").PartView, face: Face, side: number, label: string, name: string}} shown
   * @param {number} scale Pixels to a millimetre.
   */
  draw({ view, face, side, label, name }, scale) {
    this.#side = face.sides[side];
    const { width, height, is_shaped } = this.#side;
    Object.assign(this.#paper.style, {
      width: `${Math.floor(width * scale)}px`,
      height: `${Math.floor(height * scale)}px`,
    });
    this.#image.classList.toggle("shaped", is_shaped);
    this.#image.alt = [name, label].filter(Boolean).join(", ");
    setText(this.#caption, label);
    const query = view.sideQuery(face, side);
    showPicture(this.#image, query, Math.floor(width * scale), true);
    if (isOutdated(this, view.part, face.key, side)) this.regions = null;
    // Lines move in a file even when the picture stays the same.
    const wanted = addressOf(`${view.revision}`, query);
    if (wanted !== this.#regionsFor && arePicturesIdle()) this.#fetchRegions(query, wanted);
    if (isOutdated(this.#marks, this.regions)) this.#marks.replaceChildren(...this.#translationMarks());
  }

  /**
   * @param {Query} query
   * @param {string} wanted
   */
  async #fetchRegions(query, wanted) {
    this.#regionsFor = wanted;
    /** @type {Regions | null} */
    const regions = await ask("regions", query);
    if (regions && this.#regionsFor === wanted) this.regions = regions;
    redraw();
  }

  #translationMarks() {
    const { regions, messages } = this.regions ?? { regions: [], messages: [] };
    return regions.flatMap((region) => {
      if (region.kind !== "text") return [];
      const statuses = region.messages.map((number) => messages[number].status);
      const status = statuses.includes("stale") ? "stale" : statuses.find(Boolean);
      return status ? [placeAt(make("div", { className: `region ${status}` }), region.box)] : [];
    });
  }
}
