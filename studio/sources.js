// What made the thing that was clicked: its cell or message, its picture, and its lines of the template.

import { box, byId, isOutdated, make, setOptions } from "./dom.js";
import { fileButton, placeView, problemList } from "./places.js";
import { redraw } from "./redraw.js";
import { settings } from "./settings.js";

const chooser = byId("region", HTMLSelectElement);
const nothing = { figure: -1, region: -1 };
let picked = nothing;

/**
 * @param {number} figure
 * @param {number} region
 */
export function pick(figure, region) {
  picked = region < 0 ? nothing : { figure, region };
  redraw();
}

chooser.onchange = () => {
  const [figure, region] = chooser.value.split(" ").map(Number);
  pick(figure, region);
};

/** @param {Region} region */
function labelOf({ kind, text, file }) {
  if (kind === "text") return text.length > 60 ? `${text.slice(0, 60)}…` : text || "Icons";
  return kind === "picture" ? `Picture ${file.replace(/^.*\//, "")}` : "Shape";
}

/**
 * @param {string} term
 * @param {(Node | string)[]} content
 */
function row(term, ...content) {
  return [make("dt", {}, term), make("dd", {}, ...content)];
}

/** @param {Place} place */
function kindOf(place) {
  return /\.(csv|tsv)$|\.(xlsx|ods) \[/i.test(place.file) ? "Cell" : "Text";
}

/**
 * @param {Region} region
 * @param {Regions} known
 */
function rowsFor(region, { places, messages }) {
  const rows = region.messages.flatMap((number) => {
    const { id, status, source, translation } = messages[number];
    const name = make(
      "div",
      { className: "id" },
      id,
      ...(status ? [make("span", { className: `badge ${status}` }, status)] : []),
    );
    return [
      ...(source === null ? row("Text", name) : row(kindOf(places[source]), placeView(places[source]), name)),
      ...(translation === null ? [] : row("Translation", placeView(places[translation]))),
    ];
  });
  if (region.file) rows.push(...row("Picture", fileButton(region.file)));
  const own = places[region.elements[0]];
  const value = region.value === null ? own : places[region.value];
  if (value.file !== own.file || value.line !== own.line)
    rows.push(...row(region.file ? "Named in" : kindOf(value), placeView(value)));
  rows.push(...row("Template", placeView(own)));
  if (region.elements.length > 1)
    rows.push(...row("Inside", ...region.elements.slice(1).map((number) => placeView(places[number]))));
  return rows;
}

/**
 * @param {import("./large_side.js").LargeSide[]} figures
 * @param {Problem[]} problems Of the selected card or page.
 */
export function drawSources(figures, problems) {
  if (isOutdated(box("sources"), settings.selectedPart, settings.selectedKey)) picked = nothing;
  figures.forEach((figure, place) => {
    figure.showPicked(place === picked.figure ? picked.region : -1);
  });
  const known = figures.map((figure) => figure.regions);
  if (!isOutdated(box("source-list"), picked, JSON.stringify(problems), ...known)) return;

  /** @type {[string, string][]} */
  const options = [["-1 -1", "Click anything, or choose it"]];
  known.forEach((own, figure) => {
    own?.regions.forEach((region, number) => {
      const isPicked = figure === picked.figure && number === picked.region;
      if (!isPicked && region.kind !== "text" && region.kind !== "picture") return;
      options.push([
        `${figure} ${number}`,
        [figures[figure].label, labelOf(region)].filter(Boolean).join(": "),
      ]);
    });
  });
  const regions = known[picked.figure];
  const region = regions?.regions[picked.region];
  setOptions(chooser, options, region ? `${picked.figure} ${picked.region}` : "-1 -1");
  box("source-list").replaceChildren(
    region && regions ? make("dl", {}, ...rowsFor(region, regions)) : "",
    problemList(problems),
  );
}
