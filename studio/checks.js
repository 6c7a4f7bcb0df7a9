// The results of `check`, with each counterexample to step through.

import { box, byId, counted, isOutdated, make, setText } from "./dom.js";
import { problemList } from "./places.js";
import { redraw } from "./redraw.js";
import { Job, live } from "./server.js";
import { settings } from "./settings.js";
import { survey } from "./survey.js";

/** @type {Job<Checks>} */
const job = new Job("check");
const asWritten = byId("as-written", HTMLInputElement);
asWritten.onchange = redraw;

const quietTime = 1000;
let timer = 0;

/** Slow work waits until the saves have paused. */
export function isQuiet() {
  const left = live.changedAt + quietTime - performance.now();
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(redraw, left);
  return left <= 0 && survey().isDone;
}

/**
 * What to show for a job that has no result.
 * @param {JobReport<unknown> | null} report
 */
export function waitingView(report) {
  if (report?.is_done)
    return report.errors.length > 0
      ? problemList(report.errors)
      : make("p", { className: "empty" }, "This waits for the kit to be mended.");
  return make(
    "p",
    { className: "empty working" },
    report?.progress ? `Working: ${report.progress}…` : "Working…",
  );
}

/** @param {string[]} story Each move, and then the fault. */
function stepper(story) {
  const last = story.length - 1;
  const slider = make("input", {
    type: "range",
    min: "0",
    max: `${last}`,
    value: `${last}`,
    ariaLabel: "Move",
  });
  const counter = make("span", { className: "figure" });
  const lines = story.map((line, move) => make("li", { className: move === last ? "fault" : "" }, line));
  const list = make("ol", { tabIndex: 0 }, ...lines);
  list.style.height = `${Math.min(story.length, 7) * 1.4 + 1}em`;
  /** @param {number} move */
  const show = (move) => {
    slider.valueAsNumber = move;
    const now = slider.valueAsNumber;
    lines.forEach((line, each) => {
      line.hidden = each > now;
      line.ariaCurrent = `${each === now}`;
    });
    counter.textContent =
      now === last ? `The fault, after ${counted(last, "move")}` : `Move ${now + 1} of ${last}`;
    list.scrollTop = list.scrollHeight;
  };
  slider.oninput = () => show(slider.valueAsNumber);
  /** @type {[string, () => number][]} */
  const steps = [
    ["Start", () => 0],
    ["Back", () => slider.valueAsNumber - 1],
    ["Next", () => slider.valueAsNumber + 1],
    ["Fault", () => last],
  ];
  const buttons = steps.map(([label, move]) => make("button", { onclick: () => show(move()) }, label));
  new ResizeObserver(() => show(slider.valueAsNumber)).observe(slider);
  return make(
    "div",
    { className: "stepper" },
    list,
    make("div", { className: "controls", hidden: last === 0 }, ...buttons, slider, counter),
  );
}

/** @param {Finding} finding */
function labelOf({ status, severity }) {
  return status === "violated" && severity === "warning" ? "warning" : status;
}

/** @param {Finding} finding */
function findingView(finding) {
  const label = labelOf(finding);
  const badge = make("span", { className: `badge ${label}` }, label.replace("-", " "));
  // The summary of a check with problems is the claim that they refute.
  const isClaim = finding.problems.length > 0 && !finding.counterexample;
  const body = make("div", {}, isClaim ? `Not so: ${finding.summary}` : finding.summary);
  if (finding.problems.length > 0) body.append(problemList(finding.problems));
  if (finding.counterexample) body.append(stepper(finding.counterexample.story));
  return make("li", { className: "finding" }, badge, make("code", {}, finding.id), body);
}

/** @param {Checks} checks */
function findingsView({ results }) {
  const order = ["violated", "warning", "not-seen", "proved", "note"];
  const sorted = [...results].sort((a, b) => order.indexOf(labelOf(a)) - order.indexOf(labelOf(b)));
  return make("ul", { className: "findings" }, ...sorted.map(findingView));
}

/** A kit with rules is checked whichever tab is open. */
export function drawChecks() {
  const hasRules = (live.state.kit?.policies.length ?? 0) > 0;
  box("as-written-label").hidden = !hasRules;
  const isOpen = settings.tab === "checks";
  const report = job.report({ as_written: hasRules && asWritten.checked }, isQuiet() && (hasRules || isOpen));
  const result = report?.result;
  if (!isOutdated(box("findings"), report?.is_done, report?.progress, result)) return;
  box("findings").replaceChildren(result ? findingsView(result) : waitingView(report));

  const labels = (result?.results ?? []).map(labelOf).filter((label) => label !== "note");
  const [violated, warned] = ["violated", "warning"].map(
    (wanted) => labels.filter((label) => label === wanted).length,
  );
  setText(
    box("check-summary"),
    result ? `${counted(labels.length, "check")}: ${violated} violated, ${warned} with warnings` : "",
  );
  const badge = box("check-badge");
  badge.hidden = !result;
  badge.className = `badge ${violated > 0 ? "violated" : warned > 0 ? "warning" : "proved"}`;
  setText(badge, `${violated || warned || "✓"}`);
}
