// The snapshots that the browser keeps, so that neither a reload nor another world loses one.
import { createStore, del, get, set, values } from "idb-keyval";

export interface KeptWorld {
  id: string;
  /** Tells the page that it was played in from other shared pages. */
  page: string;
  name: string;
  step: number;
  edits: number;
  time: number;
}

const mostKept = 12;
// Apart, so that listing them reads no snapshot.
const index = createStore("biotope-index", "worlds");
const snapshots = createStore("biotope-snapshots", "worlds");

/** The latest first. A browser that lets the page store nothing has none. */
export async function keptWorlds(): Promise<KeptWorld[]> {
  try {
    return (await values<KeptWorld>(index)).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export async function keptSnapshot(id: string): Promise<Uint8Array> {
  const bytes = await get<Uint8Array>(id, snapshots);
  if (bytes === undefined) throw new Error("the browser no longer has it.");
  return bytes;
}

export async function forget(id: string): Promise<void> {
  await del(id, index);
  await del(id, snapshots);
}

/** Only worlds that were never edited make way, and their seeds can grow them again. */
export async function keep(about: KeptWorld, bytes: Uint8Array): Promise<void> {
  await set(about.id, bytes, snapshots);
  await set(about.id, about, index);
  const untouched = (await keptWorlds()).filter(({ edits }) => edits === 0);
  for (const { id } of untouched.slice(mostKept)) await forget(id);
}
