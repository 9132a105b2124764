// Genomes are grown for their portraits in a second engine, so that the world never waits for one.
import { Engine, engine } from "../engine/client";
import type { Specimen } from "../engine/protocol";

export interface Portrait {
  specimen: Specimen;
  description: string;
  picture: ImageBitmap;
}

export let portraitEngine: Engine;
// It holds nothing of value, so one that fails is simply replaced.
const renewEngine = () => void ((portraitEngine = new Engine()).onStop = renewEngine);
renewEngine();
let queue: Promise<unknown> = Promise.resolve();

/** Null if the world has forgotten the genome, or nobody wants it by the time that its turn comes. */
export async function portraitOf(
  genome: string,
  species: string,
  side: number,
  isWanted: () => boolean,
): Promise<Portrait | null> {
  const specimen = await engine.ask("specimen", { genome, species });
  if (specimen === null) return null;
  const grow = async () =>
    isWanted()
      ? { specimen, ...(await portraitEngine.ask("portray", { ...specimen, side })) }
      : null;
  // A creature whose portrait fails keeps its plain disc.
  const portrait = queue.then(grow).catch(() => null);
  queue = portrait;
  return portrait;
}
