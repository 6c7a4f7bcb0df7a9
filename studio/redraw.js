// Every view draws itself from what is known, and asks for what is not. Each answer leads to another drawing.

/** @type {(() => void)[]} */
const drawers = [];
let isDue = false;

/** @param {() => void} drawer */
export function onRedraw(drawer) {
  drawers.push(drawer);
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    for (const drawer of drawers) drawer();
  });
}
