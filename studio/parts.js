// What is known of each part. The old stays on show until the new has come.

import { redraw } from "./redraw.js";
import { addressOf, ask, live } from "./server.js";
import { viewQuery } from "./settings.js";

let requests = 0;

/** Whether no part or face is being waited for. */
export function arePartsIdle() {
  return requests === 0;
}

/**
 * @template Answer
 * @param {string} path
 * @param {Query} query
 * @returns {Promise<Answer | null>}
 */
async function askCounted(path, query) {
  requests += 1;
  const answer = await ask(path, query);
  requests -= 1;
  redraw();
  return /** @type {Answer | null} */ (answer);
}

/** One part, laid out in one way. */
export class PartView {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Problem[]} Why this is not the part as it is now. */
  errors = [];
  isLoaded = false;
  /** That it shows. */
  revision = 0;

  #triedFor = 0;
  #isLoading = false;
  /** @type {Map<string, number>} */
  #places = new Map();
  /** @type {Map<string, Face>} */
  #faces = new Map();
  /** @type {Set<string>} The keys whose faces have been asked for, at this revision. */
  #asked = new Set();
  /** @type {Set<string>} */
  #wanted = new Set();
  #isFetchingFaces = false;

  /**
   * @param {string} part
   * @param {Query} view
   */
  constructor(part, view) {
    this.part = part;
    this.query = { part, ...view };
  }

  get isCurrent() {
    return this.#triedFor === live.state.revision && !this.#isLoading;
  }

  async refresh() {
    if (this.isCurrent || this.#isLoading) return;
    this.#triedFor = live.state.revision;
    this.#isLoading = true;
    /** @type {{revision: number, errors: Problem[], entries: Entry[]} | null} */
    const answer = await askCounted("entries", this.query);
    this.#isLoading = false;
    if (!answer) return;
    this.isLoaded = true;
    this.errors = answer.errors;
    if (answer.revision === this.revision || answer.revision === 0) return;
    this.revision = answer.revision;
    this.entries = answer.entries;
    this.#places = new Map(this.entries.map((entry, place) => [entry.key, place]));
    this.#asked.clear();
    for (const key of this.#faces.keys()) if (!this.#places.has(key)) this.#faces.delete(key);
  }

  /** @param {string} key */
  entry(key) {
    return this.entries[this.#places.get(key) ?? -1];
  }

  /** @param {string} key */
  face(key) {
    if (this.isCurrent && !this.#isFetchingFaces && !this.#asked.has(key) && this.#places.has(key)) {
      if (this.#wanted.size === 0) queueMicrotask(() => this.#fetchFaces());
      this.#wanted.add(key);
    }
    return this.#faces.get(key);
  }

  /** One request is out at a time, so cards that have been scrolled past are never laid out. */
  async #fetchFaces() {
    const keys = [...this.#wanted].slice(0, 100);
    this.#wanted.clear();
    for (const key of keys) this.#asked.add(key);
    const entries = keys.map((key) => this.#places.get(key)).join();
    this.#isFetchingFaces = true;
    /** @type {Face[] | null} */
    const faces = await askCounted("faces", { ...this.query, revision: this.revision, entries });
    this.#isFetchingFaces = false;
    for (const face of faces ?? []) this.#faces.set(face.key, face);
  }

  /**
   * @param {Face} face
   * @param {number} side
   * @returns {Query}
   */
  sideQuery(face, side) {
    return { ...this.query, key: face.key, side, hash: face.sides[side].hash };
  }
}

/** @type {Map<string, {address: string, wanted: PartView, shown: PartView}>} */
const views = new Map();

/**
 * The part as the settings have it, or as they had it until that has come.
 * @param {string} part
 * @param {{inSource?: boolean, isUrgent?: boolean}} options One that is not urgent waits for all else.
 */
export function partView(part, { inSource = false, isUrgent = true } = {}) {
  const query = viewQuery(inSource);
  const address = addressOf(part, query);
  const name = JSON.stringify([part, inSource, query.sheets]);
  let known = views.get(name);
  if (known?.address !== address) {
    const wanted = new PartView(part, query);
    known = { address, wanted, shown: known?.shown ?? wanted };
    views.set(name, known);
  }
  if (isUrgent || arePartsIdle()) known.wanted.refresh();
  if (known.wanted.isLoaded) known.shown = known.wanted;
  return known.shown;
}

/** @param {Entry} entry */
export function nameOf(entry) {
  if (entry.kind === "card") return entry.fields?.title || entry.fields?.name || entry.id || "";
  return `${entry.kind === "page" ? "Page" : "Sheet"} ${entry.number}`;
}
