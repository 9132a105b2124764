// What the engine can be asked, as apps/web/engine answers it. Ids are text, since they have 64
// bits, and a key's value is the text that a user would type.

export interface Point {
  x: number;
  y: number;
}

export interface Region {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export interface Parameter {
  key: string;
  type: "flag" | "whole" | "number" | "text" | "choice" | "point" | "file";
  usual: string;
  least: number;
  most: number;
  unit: string;
  meaning: string;
  choices: string[];
  isFixed: boolean;
}

export interface Brush {
  name: string;
  label: string;
  hint: string;
  mode: "click" | "spray" | "stroke";
  subject: "nothing" | "genome" | "species";
  /** Between dabs, in radii of the brush. */
  spacing: number;
  options: Parameter[];
}

export interface Genome {
  name: string;
  text: string;
  note?: string;
  /** Of the evolved species that it was taken from. */
  nickname?: string;
}

/** All about the open world that never changes. */
export interface WorldDescription {
  world: string;
  name: string;
  description: string;
  seed: string;
  whole: Region;
  /** After which it repeats; 0 along an axis that does not wrap. */
  period: Point;
  is3d: boolean;
  usualSpeed: number;
  hasSpecies: boolean;
  hasPortraits: boolean;
  /** A genome that is dropped on it is released at once. */
  takesDrops: boolean;
  colourings: string[];
  overlays: string[];
  charts: string[];
  parameters: Parameter[];
  brushes: Brush[];
  genomes: Genome[];
  warnings: string[];
}

export interface Start {
  scenario: string;
  seed: string;
  /** Each reads "key=value". */
  overrides: string[];
}

export interface Status {
  step: number;
  edits: number;
  /** In the chronicle. */
  entries: number;
  ending: string;
  headline: { name: string; value: number | null }[];
}

/** How a 3D camera has been moved since the last picture. */
export interface CameraMoves {
  resets?: boolean;
  turn?: Point;
  pan?: Point;
  zoom?: number;
}

export interface SceneRequest {
  width: number;
  height: number;
  region: Region | null;
  camera: CameraMoves;
  isQuick: boolean;
  follows: boolean;
  colouring: string;
  overlays: string[];
  spotlight: string;
}

export interface Frame {
  region: Region;
  background: string;
  followed: Point | null;
  picture: ImageBitmap;
}

export interface InspectionTable {
  title: string;
  columns: string[];
  isCode: boolean;
  rows: { cells: string[]; tone: string }[];
}

export interface Inspection {
  title: string;
  genome: string;
  species: string;
  gauges: { name: string; share: number; text: string }[];
  facts: { name: string; value: string }[];
  tables: InspectionTable[];
}

export interface Finding {
  inspection: Inspection | null;
  death: { step: number; cause: string } | null;
}

export interface Species {
  id: string;
  name: string;
  nickname: string;
  colour: string;
  living: number;
  age: number;
  diet: string;
  victims: string;
  remark: string;
  canBeFound: boolean;
  genome: string;
}

/** A genome with all that is needed to grow it alone. */
export interface Specimen extends Genome {
  world: string;
  home: string;
  rgb: number | null;
  origin: string;
}

export interface ChronicleEntry {
  step: number;
  text: string;
  species: string;
  colour: string;
  isAFirst: boolean;
}

export interface ChartLines {
  unit: string;
  lines: { label: string; points: Point[] }[];
}

export interface Dab {
  brush: number;
  /** In the world's units or, in 3D, in pixels of the last picture. */
  from: Point;
  to: Point;
  options: Record<string, string>;
  genome?: Genome;
  species?: string;
}

/** `text` is what would make the same edits at that step. */
export interface Edited {
  step: number;
  text: string;
}

export interface SavedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

type None = Record<string, never>;
type Choice = { at: Point; slack: number } | { species: string } | None;
type FileType = { type: "saved" | "start" } | { type: "genome"; world: string; genome: Genome };

/** For each request, its arguments and its reply. */
export interface Requests {
  gallery: [None, { name: string; scenarios: { name: string; description: string }[] }[]];
  identify: [{ path: string }, FileType];
  create: [Start, WorldDescription];
  restart: [Omit<Start, "scenario">, WorldDescription];
  open: [{ path: string }, WorldDescription];
  save: [None, SavedFile & { step: number }];
  link: [None, Start | null];
  /** The worker itself answers this. A speed of 0 pauses, and one of null is flat out. */
  pace: [{ stepsASecond: number | null }, null];
  step: [{ steps: number; seconds: number }, { taken: number; hasEnded: boolean }];
  edit: [{ text: string }, Edited];
  set: [{ key: string; value: string }, Edited];
  dab: [Dab, Edited];
  /** It also chooses one of them. */
  release: [{ genome: Genome; at: Point | null }, Edited];
  scene: [SceneRequest, Frame];
  legend: [{ width: number; isToScale: boolean }, { picture: ImageBitmap }];
  choose: [Choice, boolean];
  portray: [Specimen & { side: number }, { description: string; picture: ImageBitmap }];
  card: [Specimen, SavedFile];
  status: [None, Status];
  hash: [None, { step: number; hash: string }];
  settings: [None, Record<string, string>];
  inspect: [None, Finding | null];
  species: [None, Species[]];
  specimen: [{ genome: string; species: string }, Specimen | null];
  chronicle: [{ from: number }, ChronicleEntry[]];
  chart: [{ index: number }, ChartLines];
}

export type RequestName = keyof Requests;
/** These replace the open world, and leave the new one paused. */
export const switches: RequestName[] = ["create", "restart", "open"];
export type ArgumentsOf<Name extends RequestName> = Requests[Name][0];
export type ReplyTo<Name extends RequestName> = Requests[Name][1];
export type Files = Record<string, Uint8Array>;

export interface ToWorker {
  id: number;
  request: RequestName;
  args: object;
  /** They can be read by their names while the request lasts. */
  files: Files;
}

/** Without an id, it tells why the world has stopped by itself. */
export interface FromWorker {
  id?: number;
  value?: unknown;
  error?: string;
  /** The engine has failed, and its world is beyond use. */
  isFatal?: boolean;
}
