// Loading pictures a few at a time, so that what is on screen now never waits behind what was.

import { redraw } from "./redraw.js";
import { addressOf } from "./server.js";

const mostAtOnce = 3;
/** @type {Map<HTMLImageElement, {address: string, isUrgent: boolean}>} */
const waiting = new Map();
/** @type {WeakMap<HTMLImageElement, string>} */
const wanted = new WeakMap();
let loading = 0;

export function arePicturesIdle() {
  return loading === 0 && waiting.size === 0;
}

/**
 * The image keeps what it shows until the new picture is ready.
 * @param {HTMLImageElement} image
 * @param {Query} side
 * @param {number} width In CSS pixels.
 * @param {boolean} isUrgent
 */
export function showPicture(image, side, width, isUrgent) {
  const pixels = Math.max(1, Math.round(width * devicePixelRatio));
  const address = addressOf("picture", { ...side, width: pixels });
  if (wanted.get(image) === address) return;
  wanted.set(image, address);
  waiting.set(image, { address, isUrgent });
  queueMicrotask(startMore);
}

function startMore() {
  for (const image of waiting.keys()) if (!image.isConnected) waiting.delete(image);
  const queue = [...waiting].sort(([, a], [, b]) => Number(b.isUrgent) - Number(a.isUrgent));
  for (const [image, { address }] of queue.slice(0, mostAtOnce - loading)) {
    waiting.delete(image);
    load(image, address);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {string} address
 */
async function load(image, address) {
  loading += 1;
  const next = new Image();
  const isLoaded = await new Promise((resolve) => {
    next.onload = () => resolve(true);
    next.onerror = () => resolve(false);
    next.src = address;
  });
  if (wanted.get(image) === address) {
    if (isLoaded) image.src = address;
    image.classList.toggle("failed", !isLoaded);
  }
  loading -= 1;
  startMore();
  if (arePicturesIdle()) redraw();
}

/** A picture that a save overtook may be the right one again after the next. */
export function retryFailedPictures() {
  for (const image of document.querySelectorAll("img"))
    if (image.classList.contains("failed")) wanted.delete(image);
}
