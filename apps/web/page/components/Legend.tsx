import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { engine } from "../engine/client";
import type { WorldDescription } from "../engine/protocol";
import { isRunning, speed } from "../state/world";
import { usePolled } from "./hooks";

/** On a narrower screen it scrolls, since its letters shrink with it. */
const leastWidth = 1000;
const mostPixels = 2048;

/** The strip that says what the shapes mean, as the world itself draws it. */
export function Legend({ world }: { world: WorldDescription }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isFlatOut = speed.value === null && isRunning.value;
  const draw = async () => {
    const room = canvas.current?.parentElement?.clientWidth ?? 0;
    if (room === 0) return;
    const width = Math.min(Math.round(Math.max(room, leastWidth) * devicePixelRatio), mostPixels);
    // If it cannot be drawn then neither can the world, which says so.
    const strip = await engine
      .ask("legend", { width, isToScale: room >= leastWidth })
      .catch(() => null);
    if (!strip || !canvas.current) return;
    Object.assign(canvas.current, { width, height: strip.picture.height });
    canvas.current.getContext("2d")?.drawImage(strip.picture, 0, 0);
    strip.picture.close();
  };
  usePolled(draw, isFlatOut ? 3000 : 1000, [world, isFlatOut]);
  return (
    <div class="legend">
      <canvas
        ref={canvas}
        width={leastWidth}
        height={36}
        role="img"
        aria-label="Legend"
        style={{ minWidth: `${leastWidth}px` }}
      />
    </div>
  );
}
