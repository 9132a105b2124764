// Which world is open: from the page itself, a link, the gallery, a file or an earlier visit.
import { effect } from "@preact/signals";
import { engine } from "../engine/client";
import { embeddedFile } from "../engine/embedded";
import type { Files, Point, Start, WorldDescription } from "../engine/protocol";
import { beginKeeping, isValued, keepOpenWorld, openId, pageId } from "./keeping";
import { type KeptWorld, keptSnapshot, keptWorlds } from "./kept_worlds";
import { fragmentOf, startIn } from "./links";
import { attempt, notice, tell } from "./notices";
import { changes, isOpening, isRunning, offerGenome, showChoice, showWorld, world } from "./world";

const refused = "That could not be opened. The open world is as it was.";
const largestFile = 1e9;
const leastMillisecondsBetweenSaves = 3000;

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, or one world could be kept under the id of another. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

interface Arrival {
  /** If it is a world that was kept. */
  record?: KeptWorld;
  /** The browser is at the right entry of its history already. */
  isInHistory?: boolean;
  start?: Start;
}

function switchTo(open: () => Promise<WorldDescription>, arrival: Arrival = {}): Promise<void> {
  return inTurn(async () => {
    const question = "The browser cannot keep the open world. Leave it, and lose it?";
    if (!(await keepOpenWorld()) && (await isValued()) && !confirm(question))
      throw new Error("You chose to stay. Use Share to save it as a file.");
    isOpening.value = true;
    const opened = await open().finally(() => (isOpening.value = false));
    beginKeeping(arrival.record);
    if (world.value !== null) notice.value = null;
    showWorld(opened, !!arrival.record?.isPaused);
    const address = location.pathname + (arrival.start ? fragmentOf(arrival.start) : "");
    if (arrival.isInHistory) history.replaceState(openId, "");
    else history.pushState(openId, "", address);
    if (arrival.record === undefined && opened.description !== "")
      tell({ text: opened.description, isGreeting: true });
  });
}

function openSnapshot(path: string, bytes: Uint8Array): Promise<WorldDescription> {
  return engine.ask("open", { path }, { [path]: bytes });
}

function openEmbedded(): Promise<WorldDescription> {
  if (pageId === "") return engine.ask("create", { scenario: "ocean", seed: "1", overrides: [] });
  return openSnapshot("The world in this page", embeddedFile("world"));
}

export function openOwnWorld(): Promise<boolean> {
  return attempt(refused, () => switchTo(openEmbedded));
}

export function openStart(start: Start): Promise<boolean> {
  return attempt(refused, () => switchTo(() => engine.ask("create", start), { start }));
}

export function restart(seed: string, overrides: string[]): Promise<boolean> {
  return attempt("No new world was started.", async () => {
    await switchTo(() => engine.ask("restart", { seed, overrides }));
    const start = await engine.ask("link", {});
    if (start !== null) history.replaceState(openId, "", fragmentOf(start));
  });
}

export function openKept(record: KeptWorld, isInHistory = false): Promise<boolean> {
  const open = async () => openSnapshot("The kept world", await keptSnapshot(record.id));
  return attempt("A world from an earlier visit could not be opened.", () =>
    switchTo(open, { record, isInHistory }),
  );
}

/** What the address and the tab's history ask for, or else the next best. */
export async function openAddress(): Promise<void> {
  const kept = await keptWorlds();
  const start = startIn(location.hash);
  const ofThisTab = kept.find(({ id }) => id === history.state);
  if (ofThisTab && (await openKept(ofThisTab, true))) return;
  if (start !== null) {
    const follow = () => switchTo(() => engine.ask("create", start), { isInHistory: true });
    if (await attempt("This link could not be followed.", follow)) return;
  }
  if (world.value !== null) return;
  const latest = kept.find(({ page }) => page === pageId);
  if (latest && !ofThisTab && (await openKept({ ...latest, isPaused: false }, true))) {
    const action = { label: "Start afresh", run: () => void openOwnWorld() };
    tell({ text: "This world goes on from your last visit.", action });
    return;
  }
  await switchTo(openEmbedded, { isInHistory: true });
}

async function openRead(path: string, files: Files, at: Point | null): Promise<void> {
  const file = await engine.ask("identify", { path }, files);
  if (file.type === "saved") return switchTo(() => engine.ask("open", { path }, files));
  if (file.type !== "genome" || file.world !== world.value?.world) {
    const start = { scenario: path, seed: "1", overrides: [] };
    return switchTo(() => engine.ask("create", start, files));
  }
  notice.value = null;
  if (!world.value.takesDrops) return offerGenome(file.genome);
  await engine.ask("release", { genome: file.genome, at });
  offerGenome(file.genome);
  showChoice(true, true);
  tell({ text: `Released ten of ${file.genome.name}. The view follows one of them.` });
}

/** A scenario may come with the files that it names. A genome is released around `at`. */
export function openFiles(chosen: File[], at: Point | null = null): Promise<boolean> {
  return attempt(refused, async () => {
    const main = chosen.find(({ name }) => /\.toml(\.txt)?$/i.test(name));
    const files: Files = {};
    for (const file of chosen) {
      if (file.size > largestFile) throw new Error(`${file.name} is too large for a browser.`);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error(
          `${file.name} cannot be read. Of a run folder, open a file from snapshots/.`,
        );
      });
      files[file.name] = new Uint8Array(bytes);
    }
    for (const { name } of main ? [main] : chosen) await openRead(name, files, at);
  });
}

export function startKeeping(): void {
  const keepNow = () => inTurn(keepOpenWorld);
  const keepNowAndThen = () => {
    const began = performance.now();
    void keepNow().then(() => {
      // A large world is slow to save, and so is saved less often.
      const pause = Math.max(leastMillisecondsBetweenSaves, 50 * (performance.now() - began));
      setTimeout(keepNowAndThen, pause);
    });
  };
  setTimeout(keepNowAndThen, leastMillisecondsBetweenSaves);
  effect(() => {
    if (isRunning.value && changes.value === 0) return undefined;
    const soon = setTimeout(() => void keepNow(), 300);
    return () => clearTimeout(soon);
  });
  document.addEventListener("visibilitychange", () => void keepNow());
  addEventListener("popstate", () => void attempt(refused, openAddress));
}
