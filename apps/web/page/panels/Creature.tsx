import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Portrait, portraitOf } from "../state/portraits";
import { saveCard } from "../state/saving";
import { offerGenome, panel, wideScreen, world } from "../state/world";

/** A species' commonest genome changes often, and its look seldom. */
const millisecondsBetweenPortraits = 20_000;
const mostPortraits = 200;
const known = new Map<string, { portrait: Portrait; genome: string; time: number }>();
world.subscribe(() => known.clear());

/** In pixels, at twice the size at which they are shown. */
const sides = { thumbnail: 104, species: 256, creature: 256 };

/** One that stands for a whole species may be of a genome that it had a little earlier. */
export function usePortrait(
  genome: string,
  species: string,
  use: keyof typeof sides,
): Portrait | undefined {
  const key = `${use} ${use === "creature" ? genome : species}`;
  const [, setDrawn] = useState<Portrait>();
  const last = known.get(key);
  const isFresh =
    last !== undefined &&
    (last.genome === genome || performance.now() - last.time < millisecondsBetweenPortraits);
  useEffect(() => {
    if (isFresh || genome === "0" || !world.value?.hasPortraits) return undefined;
    let isWanted = true;
    void portraitOf(genome, species, sides[use], () => isWanted).then((portrait) => {
      if (portrait === null || !isWanted) return;
      if (known.size >= mostPortraits) known.clear();
      known.set(key, { portrait, genome, time: performance.now() });
      setDrawn(portrait);
    });
    return () => (isWanted = false);
  }, [key, isFresh, genome === "0"]);
  return last?.portrait;
}

export function Picture({
  portrait,
  colour,
}: {
  portrait?: Portrait;
  colour?: string;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (portrait) canvas.current?.getContext("2d")?.drawImage(portrait.picture, 0, 0);
  }, [portrait]);
  if (!portrait)
    return (
      <span class="picture">
        <i class="dot" style={{ background: colour }} />
      </span>
    );
  return (
    <canvas
      ref={canvas}
      class="picture"
      role="img"
      aria-label="Portrait"
      width={portrait.picture.width}
      height={portrait.picture.height}
    />
  );
}

/** What a genome does when it is grown alone, and what can be done with it. */
export function Creature({ portrait }: { portrait: Portrait }): JSX.Element {
  const { specimen } = portrait;
  const release = () => {
    offerGenome({
      name: specimen.name || "this creature",
      text: specimen.text,
      nickname: specimen.nickname,
      note: "Click or tap where they should go.",
    });
    if (!wideScreen.matches) panel.value = null;
  };
  return (
    <>
      <div class="creature">
        <Picture portrait={portrait} />
        <p>
          <span class="muted">One genome, grown alone:</span> {portrait.description}
        </p>
      </div>
      <div class="actions">
        <button onClick={release}>Release more</button>
        <button
          title="A picture that holds its genome. Drop it on any sea."
          onClick={() => void saveCard(specimen)}
        >
          Save its card
        </button>
      </div>
    </>
  );
}
