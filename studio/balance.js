// Charts of who wins, how long a game takes, and what each card is worth.

import { isQuiet, waitingView } from "./checks.js";
import { box, byId, counted, isOutdated, make, setOptions, setText } from "./dom.js";
import { redraw } from "./redraw.js";
import { Job, live } from "./server.js";

/** @type {Job<Balance>} */
const job = new Job("balance");
const chooser = byId("policy", HTMLSelectElement);
chooser.onchange = redraw;

/**
 * A mark that runs between two shares of its track.
 * @param {string} className
 * @param {number} from
 * @param {number} to
 */
function mark(className, from, to) {
  const element = make("span", { className });
  Object.assign(element.style, { left: `${100 * from}%`, width: `${100 * (to - from)}%` });
  return element;
}

/**
 * @param {string} name
 * @param {HTMLElement[]} marks
 * @param {string[]} figures
 */
function chartRow(name, marks, figures) {
  const track = make("td", { className: "track" }, ...marks);
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, make("bdi", {}, name)),
    track,
    ...figures.map((text) => make("td", {}, text)),
  );
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {HTMLElement} content
 */
function chart(title, hint, content) {
  return make(
    "section",
    { className: "chart" },
    make("h2", {}, title),
    make("p", { className: "hint" }, hint),
    content,
  );
}

/**
 * @param {Balance} balance
 * @param {"first" | "wins"} measure
 */
function sharesTable({ players, highest }, measure) {
  const reach = Math.max(highest, 100 / players.length) * 1.05;
  const even = players.reduce((sum, player) => sum + player[measure].share, 0) / players.length / reach;
  const rows = players.map((player) => {
    const { share, low, high } = player[measure];
    const marks = [
      mark("bar", 0, share / reach),
      mark("even", even, even),
      mark("whisker", low / reach, high / reach),
    ];
    return chartRow(player.name ?? `Player ${player.id}`, marks, [`${share.toFixed(1)}%`]);
  });
  return make("table", {}, ...rows);
}

/** @param {number} points */
function signed(points) {
  return `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;
}

/**
 * @param {Balance["cards"]} factors
 * @param {string} unnamed What stands before an id.
 */
function worthTable({ rows, reach_of_wins }, unnamed) {
  /** @param {number} points */
  const at = (points) => 0.5 + points / (2.1 * Math.max(reach_of_wins, 1));
  const drawn = rows.map(({ id, name, wins: { change, low, high } }) => {
    const kind = low > 0 ? "helps" : high < 0 ? "hurts" : "unsure";
    const marks = [
      mark("even", 0.5, 0.5),
      mark("whisker", at(low), at(high)),
      mark(`dot ${kind}`, at(change), at(change)),
    ];
    return chartRow(name ?? unnamed + id, marks, [signed(change), `${signed(low)} to ${signed(high)}`]);
  });
  return make("table", {}, ...drawn);
}

/** @param {Balance["length"]} length */
function histogram({ bins, tallest }) {
  const labelled = Math.ceil(bins.length / 10);
  const columns = bins.map(({ rounds, share }, place) => {
    const bar = make("span", { className: "bar" });
    bar.style.height = `${(100 * share) / tallest}%`;
    const label = make("span", { className: "tick" }, place % labelled === 0 ? `${rounds}` : "");
    return make("li", { title: `${rounds}: ${share.toFixed(1)}% of games` }, bar, label);
  });
  return make("ol", { className: "histogram" }, ...columns);
}

/** @param {Balance} balance */
function chartsOf(balance) {
  const { length, factors, cards, no_winner } = balance;
  const whiskers =
    "Whiskers are 95% intervals, and the dashed line is the mean. A tie counts for each player in it.";
  const nobody = no_winner.share > 0 ? ` ${no_winner.share.toFixed(1)}% of games had no winner.` : "";
  const own = [
    chart("Wins", whiskers + nobody, sharesTable(balance, "wins")),
    chart(
      "Length",
      `A game takes ${length.mean} ${balance.counts_steps ? "steps" : "rounds"} on average.`,
      histogram(length),
    ),
  ];
  if (balance.players.some(({ first, wins }) => first.share !== wins.share)) {
    own.unshift(chart("First places", whiskers, sharesTable(balance, "first")));
  }
  const points = "The change in the chance of winning, in points. A hollow dot may be chance.";
  if (factors.rows.length > 0) {
    const title = balance.factors_are_seats ? "What a seat is worth" : "What an advantage is worth";
    own.push(chart(title, points, worthTable(factors, balance.factors_are_seats ? "Player " : "")));
  }
  const ofCards =
    cards.rows.length > 0 ? [chart("What each card is worth", points, worthTable(cards, ""))] : [];
  return [make("div", {}, ...own), ...ofCards];
}

export function drawBalance() {
  const policies = live.state.kit?.policies ?? [];
  const usual = policies.includes("referee") ? "referee" : policies[0];
  const policy = policies.includes(chooser.value) ? chooser.value : usual;
  setOptions(
    chooser,
    policies.map((each) => [each, each]),
    policy,
  );
  const report = job.report({ policy }, isQuiet());
  const result = report?.result;
  if (!isOutdated(box("charts"), report?.is_done, result)) return;
  const unfinished = result?.unfinished
    ? `, of which ${result.unfinished} did not finish and are left out`
    : "";
  setText(box("balance-summary"), result ? counted(result.games, "game") + unfinished : "");
  box("charts").replaceChildren(...(result ? chartsOf(result) : [waitingView(report)]));
}
