// A place in a file and a problem, as every view shows them.

import { box, make } from "./dom.js";
import { addressOf, live } from "./server.js";

let toastTimer = 0;

/** @param {string} text */
function toast(text) {
  box("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box("toast").replaceChildren(), 6000);
}

/**
 * @param {string} file
 * @param {number} line
 * @param {number} column
 */
async function openInEditor(file, line, column) {
  const response = await fetch(addressOf("open", { file, line, column }), { method: "POST" }).catch(
    () => null,
  );
  /** @type {Problem | undefined} */
  const problem = (await response?.json())?.errors?.[0];
  if (!response) toast("The studio has stopped.");
  else
    toast(
      problem ? [problem.message, problem.hint].filter(Boolean).join("; ") : `Opening ${shortName(file)}`,
    );
}

/** @param {string} file */
function shortName(file) {
  const own = `${live.state.kit?.name}/`;
  const bundled = file.match(/(?:^|\/)((?:templates|common)\/.*)/)?.[1];
  if (bundled && !file.slice(0, -bundled.length).endsWith(own)) return `bundled ${bundled}`;
  return file.includes(own) ? file.slice(file.indexOf(own) + own.length) : file.replace(/^.*\//, "");
}

/**
 * @param {string} file
 * @param {Place} [place]
 */
export function fileButton(file, place) {
  const onclick = () => openInEditor(file, place?.line ?? 1, place?.column ?? 1);
  const label = place ? `${shortName(file)}:${place.line}` : shortName(file);
  return make("button", { className: "file", title: `Open ${file} in your editor`, onclick }, label);
}

/** @param {Place} place */
export function placeView(place) {
  const excerpt = make("code", {}, place.before.trimStart(), make("mark", {}, place.marked), place.after);
  return make("div", { className: "place" }, fileButton(place.file, place), excerpt);
}

/**
 * @param {Problem} problem
 * @param {() => void} [show] Goes to its card.
 */
export function problemView(problem, show) {
  const message = show
    ? make("button", { className: "message", onclick: show }, problem.message)
    : make("span", { className: "message" }, problem.message);
  const notes = [...problem.details, problem.hint]
    .filter(Boolean)
    .map((text) => make("p", { className: "hint" }, text));
  const body = make("div", {}, message, ...(problem.place ? [placeView(problem.place)] : []), ...notes);
  return make(
    "li",
    { className: "problem" },
    make("span", { className: `badge ${problem.severity}` }, problem.severity),
    body,
  );
}

/** @param {Problem[]} problems */
export function problemList(problems) {
  return make("ul", { className: "problems" }, ...problems.map((problem) => problemView(problem)));
}
