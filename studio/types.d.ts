// What the server sends. Lengths are in millimetres.

interface Place {
  file: string;
  line: number;
  column: number;
  before: string;
  marked: string;
  after: string;
}

interface Problem {
  severity: "error" | "warning" | "note";
  message: string;
  hint: string;
  details: string[];
  place: Place | null;
  part?: string | null;
  key?: string | null;
}

interface Part {
  id: string;
  title: string;
  is_optional: boolean;
  is_whole: boolean;
  has_cards: boolean;
}

interface Kit {
  name: string;
  title: string;
  language: string;
  translations: string[];
  parts: Part[];
  papers: string[];
  layouts: string[];
  policies: string[];
}

interface State {
  serial: number;
  revision: number;
  name: string;
  errors: Problem[];
  kit: Kit | null;
}

type Query = Record<string, string | number | boolean>;

/** A card, a page or a sheet. */
interface Entry {
  key: string;
  kind: "card" | "page" | "sheet";
  piece: number;
  number: number;
  width: number;
  height: number;
  id?: string;
  copies?: number;
  fields?: Record<string, string>;
  words?: string;
}

interface Side {
  hash: string;
  width: number;
  height: number;
  is_shaped: boolean;
}

type TranslationStatus = "" | "stale" | "missing";

interface Face {
  key: string;
  sides: Side[];
  problems: Problem[];
  translation: TranslationStatus;
}

/** Its numbers are places in the lists of `Regions`. */
interface Region {
  kind: "text" | "picture" | "shape";
  box: [number, number, number, number];
  text: string;
  file: string;
  shape: { path: string; is_filled: boolean; stroke: number } | null;
  value: number | null;
  messages: number[];
  elements: number[];
}

interface Regions {
  regions: Region[];
  places: Place[];
  messages: { id: string; status: TranslationStatus; source: number | null; translation: number | null }[];
}

interface JobReport<Result> {
  revision: number;
  is_done: boolean;
  progress: string;
  result: Result | null;
  errors: Problem[];
}

interface Survey {
  problems: Problem[];
  count: number;
  marks: { part: string; key: string }[];
}

interface Finding {
  id: string;
  status: "proved" | "not-seen" | "violated" | "note";
  severity: "error" | "warning" | null;
  summary: string;
  problems: Problem[];
  counterexample: { moves: string[]; story: string[] } | null;
}

interface Checks {
  passed: boolean;
  games: number;
  results: Finding[];
}

/** In percent, as is all that follows. */
interface Estimate {
  share: number;
  low: number;
  high: number;
}

interface Factor {
  id: string;
  name: string | null;
  cases: number;
  wins: { change: number; low: number; high: number };
}

interface Balance {
  games: number;
  unfinished: number;
  counts_steps: boolean;
  factors_are_seats: boolean;
  highest: number;
  no_winner: Estimate;
  players: { id: string; name: string | null; first: Estimate; wins: Estimate }[];
  length: { mean: number; tallest: number; bins: { rounds: number; share: number }[] };
  factors: { rows: Factor[]; reach_of_wins: number };
  cards: { rows: Factor[]; reach_of_wins: number };
}
