// Keeps the open world in the browser as it goes on.
import { engine } from "../engine/client";
import { embeddedText } from "../engine/embedded";
import { keep, type KeptWorld, lastWritten } from "./kept_worlds";
import { tell } from "./notices";
import { isRunning, world } from "./world";

const millisecondsThatGiveValue = 5 * 60_000;

/** The checksum in which the page's own snapshot ends. It tells one shared page from another. */
export const pageId = embeddedText("world").slice(-40);

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Of the open world, among those that are kept. */
export let openId = "";
let kept: KeptWorld | undefined;
let openedAt = 0;
let canKeep = true;

/** Call when a world has opened, with its record if it is one that was kept. */
export function beginKeeping(record?: KeptWorld): void {
  openId = record?.id ?? newId();
  kept = record;
  openedAt = performance.now();
}

export async function isValued(): Promise<boolean> {
  const hasEdits = (await engine.ask("status", {})).edits > 0;
  return hasEdits || !!kept?.isValued || performance.now() - openedAt > millisecondsThatGiveValue;
}

async function write(name: string): Promise<void> {
  const { step, edits } = await engine.ask("status", {});
  const isPaused = !isRunning.value;
  const isUnchanged = kept?.step === step && kept.edits === edits && kept.isPaused === isPaused;
  if (isUnchanged && kept?.time === (await lastWritten(openId))) return;
  const { step: savedStep, bytes } = await engine.ask("save", {});
  let about = {
    id: openId,
    page: pageId,
    name,
    step: savedStep,
    edits,
    isPaused,
    time: Date.now(),
    isValued: await isValued(),
  };
  if (!(await keep(about, bytes, kept?.time))) {
    // Another tab has gone on with it, so from here there are two worlds.
    about = { ...about, id: newId() };
    await keep(about, bytes, undefined);
    if (history.state === openId) history.replaceState(about.id, "");
    openId = about.id;
  }
  kept = about;
}

/** Resolves to whether it is kept. */
export async function keepOpenWorld(): Promise<boolean> {
  if (world.value === null) return true;
  try {
    await write(world.value.name);
    canKeep = true;
  } catch (fault) {
    const text =
      "The browser cannot keep this world, so a reload would lose it. Save it as a file.";
    if (canKeep) tell({ text, cause: String(fault) });
    canKeep = false;
  }
  return canKeep;
}
