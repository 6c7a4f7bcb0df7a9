// Starts the page, and says what each drawing of it takes in.

import { drawBalance } from "./balance.js";
import { drawChecks } from "./checks.js";
import { box, isOutdated, setText } from "./dom.js";
import "./download.js";
import { drawGrid } from "./grid.js";
import { drawHands } from "./hands.js";
import { arePartsIdle } from "./parts.js";
import { arePicturesIdle, retryFailedPictures } from "./pictures.js";
import { breakingErrors, drawBreakage, drawProblems } from "./problems.js";
import { onRedraw } from "./redraw.js";
import { followState, live } from "./server.js";
import { settings } from "./settings.js";
import { drawStage, shareRoom } from "./stage.js";
import { drawToolbar } from "./toolbar.js";

/** @param {boolean} isBroken */
function drawStatus(isBroken) {
  const names = { stopped: "Stopped", broken: "Has errors", working: "Updating", current: "Up to date" };
  /** @type {keyof typeof names} */
  let status = arePartsIdle() && arePicturesIdle() ? "current" : "working";
  if (isBroken) status = "broken";
  if (!live.isConnected) status = "stopped";
  const title = live.state.kit?.title ?? live.state.name;
  Object.assign(document.body.dataset, { status, revision: live.state.revision });
  setText(box("status"), names[status]);
  setText(box("title"), title);
  document.title = `${isBroken ? "⚠ " : ""}${title} · Hustings`;
}

onRedraw(() => {
  const { kit, revision } = live.state;
  if (isOutdated(live, revision)) retryFailedPictures();
  if (kit) {
    drawToolbar(kit);
    if (settings.tab === "pieces" || settings.tab === "sheets") {
      shareRoom();
      drawGrid();
      drawStage();
    }
    if (settings.tab === "hands") drawHands();
  }
  // By now the views have asked for what they lack, which comes before all slow work.
  queueMicrotask(() => {
    if (kit) {
      drawProblems();
      drawChecks();
      if (settings.tab === "balance") drawBalance();
    }
    const errors = breakingErrors();
    drawBreakage(errors);
    drawStatus(errors.length > 0);
  });
});
box("grid").focus();
followState();
