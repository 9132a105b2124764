import { engine } from "../engine/client";
import type { Brush, Point } from "../engine/protocol";
import { attempt, unchanged } from "../state/notices";
import { brushOptions, brushSpecies, changes, genomes } from "../state/world";
import type { WorldView } from "./world_view";

/** Beyond this the world is not keeping up, so dabs grow longer rather than queue. */
const mostDabsWaiting = 4;
const leastPixelsBetweenDabs = 4;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** In pixels. */
export function radiusOf(view: WorldView, brush: number): number {
  return Number(brushOptions.value[brush]?.radius ?? 0) / view.viewport.pixel;
}

/** Turns a pointer's path into the dabs of one of the world's brushes. */
export class Stroke {
  private last: Point;
  private dabsWaiting = 0;
  private hasFailed = false;

  constructor(
    private readonly view: WorldView,
    private readonly index: number,
    private readonly brush: Brush,
    pixel: Point,
  ) {
    this.last = view.placeAt(pixel);
    this.dab(this.last);
  }

  moveTo(pixel: Point): void {
    if (this.brush.mode === "click" || this.dabsWaiting >= mostDabsWaiting) return;
    const to = this.view.placeAt(pixel);
    const spacing = Math.max(
      radiusOf(this.view, this.index) * this.brush.spacing,
      leastPixelsBetweenDabs,
    );
    if (distance(to, this.last) >= spacing * this.view.viewport.pixel) this.dab(to);
  }

  endAt(pixel: Point): void {
    const to = this.view.placeAt(pixel);
    if (this.brush.mode === "stroke" && distance(to, this.last) > 0) this.dab(to);
  }

  private dab(to: Point): void {
    if (this.hasFailed) return;
    const dab = {
      brush: this.index,
      from: this.last,
      to,
      options: brushOptions.value[this.index] ?? {},
      genome: genomes.value[0],
      species: brushSpecies.value,
    };
    this.last = to;
    this.dabsWaiting++;
    void attempt(unchanged, () => engine.ask("dab", dab)).then((isDone) => {
      this.dabsWaiting--;
      this.hasFailed ||= !isDone;
      changes.value++;
    });
  }
}
