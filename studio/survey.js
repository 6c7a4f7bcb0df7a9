// The problems of the whole kit, which the server finds by laying all of it out in the background.

import { arePartsIdle } from "./parts.js";
import { arePicturesIdle } from "./pictures.js";
import { Job } from "./server.js";
import { viewQuery } from "./settings.js";

/** @type {Job<Survey>} */
const job = new Job("survey");
/** @type {Survey} */
let latest = { problems: [], count: 0, marks: [] };
/** @type {Set<string>} */
let marked = new Set();

/** It starts once what is on screen has come. The last result stands until then. */
export function survey() {
  const report = job.report(viewQuery(), arePartsIdle() && arePicturesIdle());
  if (report?.result && report.result !== latest) {
    latest = report.result;
    marked = new Set(latest.marks.map(({ part, key }) => `${part} ${key}`));
  }
  return { result: latest, isDone: report?.is_done ?? false };
}

/** The part and key, with a space between, of all that has a problem or needs a translator. */
export function markedKeys() {
  return marked;
}
