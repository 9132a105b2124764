// The snapshots that the browser keeps, so that neither a reload nor another world loses one.
import { createStore, del, get, set, update, values } from "idb-keyval";

export interface KeptWorld {
  id: string;
  /** Tells the page that it was played in from other shared pages. */
  page: string;
  name: string;
  step: number;
  edits: number;
  isPaused: boolean;
  /** When it was last written. */
  time: number;
  /** It has been edited, or watched for long. Such a world stays until the user deletes it. */
  isValued: boolean;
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

export async function lastWritten(id: string): Promise<number | undefined> {
  return (await get<KeptWorld>(id, index))?.time;
}

/** Writes nothing, and resolves to false, if another tab has written it since `expectedTime`. */
export async function keep(
  about: KeptWorld,
  bytes: Uint8Array,
  expectedTime: number | undefined,
): Promise<boolean> {
  // A new one is listed only once its snapshot is safe.
  if (expectedTime === undefined) await set(about.id, bytes, snapshots);
  let isOurs = true;
  await update<KeptWorld>(
    about.id,
    (stored) => {
      isOurs = stored === undefined || stored.time === expectedTime;
      return isOurs || stored === undefined ? about : stored;
    },
    index,
  );
  if (!isOurs) return false;
  if (expectedTime !== undefined) await set(about.id, bytes, snapshots);
  const passing = (await keptWorlds()).filter(({ isValued }) => !isValued);
  for (const { id } of passing.slice(mostKept)) await forget(id);
  return true;
}
