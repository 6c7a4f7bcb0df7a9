// The list of the kit's problems, and the errors over a view that an edit has broken.

import { box, counted, isOutdated, make, setText } from "./dom.js";
import { select } from "./grid.js";
import { partView } from "./parts.js";
import { problemList, problemView } from "./places.js";
import { live } from "./server.js";
import { change, chosenPart, settings, shownParts } from "./settings.js";
import { survey } from "./survey.js";

/**
 * @param {string} part
 * @param {string} key
 */
function goTo(part, key) {
  const tab = settings.tab === "sheets" ? "sheets" : "pieces";
  change({ tab, search: "", part: chosenPart() === "" ? "" : part });
  select(part, key);
}

/** @param {Survey} found */
function summaryOf({ problems, count }) {
  const counts = ["error", "warning", "note"].flatMap((severity) => {
    const own = problems.filter((problem) => problem.severity === severity).length;
    return own > 0 ? [make("span", { className: `badge ${severity}` }, counted(own, severity))] : [];
  });
  if (count > problems.length)
    counts.push(make("span", {}, `and ${(count - problems.length).toLocaleString("en")} more`));
  return counts.length > 0 ? counts : [make("span", { className: "badge proved" }, "none")];
}

export function drawProblems() {
  const { errors } = live.state;
  const { result, isDone } =
    errors.length > 0
      ? { result: { problems: errors, count: errors.length, marks: [] }, isDone: true }
      : survey();
  box("problems").classList.toggle("waiting", !isDone);
  if (!isDone || !isOutdated(box("problem-list"), JSON.stringify(result))) return;
  box("problem-counts").replaceChildren(...summaryOf(result));
  box("problem-list").replaceChildren(
    ...result.problems.map((problem) => {
      const { part, key } = problem;
      return problemView(problem, part ? () => goTo(part, key ?? "") : undefined);
    }),
  );
}

/** Those that keep the kit, or a part on show, from being laid out. */
export function breakingErrors() {
  if (live.state.errors.length > 0 || !["pieces", "sheets"].includes(settings.tab)) return live.state.errors;
  const all = shownParts().flatMap((part) => partView(part.id, { isUrgent: false }).errors);
  return [
    ...new Map(all.map((problem) => [JSON.stringify([problem.message, problem.place]), problem])).values(),
  ];
}

/** @param {Problem[]} problems */
export function drawBreakage(problems) {
  const errors = problems.filter((problem) => problem.severity === "error");
  box("broken").hidden = errors.length === 0;
  const hasView = document.querySelector("#grid .tile") !== null && box("browse").offsetParent !== null;
  setText(
    box("broken-title"),
    hasView ? "This save cannot be shown. Behind is the last good view." : "The kit cannot be read as it is.",
  );
  if (isOutdated(box("broken-list"), JSON.stringify(errors)))
    box("broken-list").replaceChildren(problemList(errors));
}
