// A small picture of a card, page or sheet, with its name and marks.

import { isOutdated, make, setText } from "./dom.js";
import { nameOf } from "./parts.js";
import { showPicture } from "./pictures.js";

/** @typedef {import("./parts.js").PartView} PartView */

/** @param {Face | undefined} face */
function marksOf(face) {
  const marks = [];
  const worst = face?.problems[0]?.severity;
  if (worst === "error" || worst === "warning") marks.push(worst);
  if (face?.translation) marks.push(face.translation);
  return marks;
}

export class Tile {
  #pictures = make("span", { className: "pictures" });
  #name = make("span", { className: "name", dir: "auto" });
  #copies = make("span", { className: "copies" });
  #marks = make("span", { className: "marks" });

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    element.classList.add("tile");
    element.append(
      this.#pictures,
      make("span", { className: "caption" }, this.#name, this.#copies),
      this.#marks,
    );
  }

  /**
   * @param {PartView[]} views One, or the source and its translation.
   * @param {Entry} entry
   * @param {number} width Of each picture.
   */
  draw(views, entry, width) {
    if (this.#pictures.children.length !== views.length) {
      this.#pictures.replaceChildren(...views.map(() => make("img", { alt: "", draggable: false })));
    }
    this.#pictures.querySelectorAll("img").forEach((image, place) => {
      const face = views[place].face(entry.key);
      image.style.width = `${width}px`;
      image.style.height = `${(width * entry.height) / entry.width}px`;
      if (!face?.sides[0]) return;
      image.classList.toggle("shaped", face.sides[0].is_shaped || face.sides[0].width !== entry.width);
      showPicture(image, views[place].sideQuery(face, 0), width, false);
    });
    setText(this.#name, nameOf(entry));
    setText(this.#copies, (entry.copies ?? 1) > 1 ? `×${entry.copies}` : "");
    const marks = marksOf(views[views.length - 1].face(entry.key));
    if (isOutdated(this.#marks, marks.join())) {
      this.#marks.replaceChildren(...marks.map((mark) => make("span", { className: `badge ${mark}` }, mark)));
    }
  }
}
