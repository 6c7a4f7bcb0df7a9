// Asking the server, and following its state.

import { redraw } from "./redraw.js";

export const live = {
  /** @type {State} */
  state: { serial: 0, revision: 0, name: "", errors: [], kit: null },
  isConnected: true,
  changedAt: 0,
};

/**
 * @param {string} path
 * @param {Query} query
 */
export function addressOf(path, query) {
  return `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Null if it is refused, as what a save has outdated is.
 * @template Answer
 * @param {string} path
 * @param {Query} query
 * @returns {Promise<Answer | null>}
 */
export async function ask(path, query) {
  try {
    const response = await fetch(addressOf(path, query));
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** A hidden tab waits, since a browser has only six connections for all its tabs. */
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

export async function followState() {
  for (;;) {
    await untilVisible();
    /** @type {State | null} */
    const state = await ask("state", { after: live.isConnected ? live.state.serial : 0 });
    live.isConnected = state !== null;
    if (state?.revision === live.state.revision) {
      live.state.serial = state.serial;
    } else if (state) {
      live.state = state;
      live.changedAt = performance.now();
    }
    redraw();
    if (!state) await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}

/**
 * Work that the server does in the background.
 * @template Result
 */
export class Job {
  /** @type {JobReport<Result> | null} */
  #report = null;
  #address = "";
  #serial = 0;
  #isAsking = false;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
  }

  /**
   * Null until there is one for the files as they are now.
   * @param {Query} query
   * @param {boolean} mayStart
   */
  report(query, mayStart) {
    const address = addressOf(this.path, query);
    if (address !== this.#address || this.#report?.revision !== live.state.revision) this.#report = null;
    const hasNews = this.#serial !== live.state.serial || address !== this.#address;
    const isWanted = this.#report ? !this.#report.is_done : mayStart;
    if (isWanted && hasNews && !this.#isAsking) this.#ask(query, address);
    return this.#report;
  }

  /**
   * @param {Query} query
   * @param {string} address
   */
  async #ask(query, address) {
    this.#isAsking = true;
    this.#serial = live.state.serial;
    this.#address = address;
    this.#report = await ask(this.path, query);
    this.#isAsking = false;
    redraw();
  }
}
