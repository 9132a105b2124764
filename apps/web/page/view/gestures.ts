// What the mouse, fingers and keys do on the world.
import type { Point } from "../engine/protocol";
import { brush, choose } from "../state/world";
import { distance, radiusOf, Stroke } from "./stroke";
import type { WorldView } from "./world_view";

const pixelsOfATap = 6;
const pixelsForAKey = 40;
const zoomForAKey = 1.4;
const ways: Record<string, Point> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const pixelOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

class Gestures {
  private readonly pointers = new Map<number, Point>();
  /** Until it has moved or lifted, a press may yet be a tap, a stroke or half of a pinch. */
  private undecided: Point | null = null;
  private stroke: Stroke | null = null;
  private slides = false;

  constructor(private readonly view: WorldView) {}

  press(event: PointerEvent): void {
    this.view.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, pixelOf(event));
    this.slides = event.button !== 0 || event.shiftKey || this.pointers.size > 1;
    this.undecided = this.slides ? null : pixelOf(event);
    this.stroke = null;
  }

  move(event: PointerEvent): void {
    const at = pixelOf(event);
    this.showRing(at);
    const before = this.pointers.get(event.pointerId);
    if (before === undefined) return;
    if (this.undecided !== null) {
      if (distance(at, this.undecided) < pixelsOfATap) return;
      this.stroke = this.beginStroke(this.undecided);
      this.undecided = null;
    }
    this.pointers.set(event.pointerId, at);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other !== undefined) {
      this.view.drag(minus(between(at, other), between(before, other)), true);
      this.view.zoom(
        Math.max(distance(at, other), 1) / Math.max(distance(before, other), 1),
        between(at, other),
      );
    } else if (this.stroke !== null) {
      this.stroke.moveTo(at);
    } else {
      this.view.drag(minus(at, before), this.slides);
    }
  }

  lift(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") {
      if (this.undecided !== null)
        this.tap(this.undecided, event.pointerType === "touch" ? 22 : 10);
      this.stroke?.endAt(pixelOf(event));
    }
    this.undecided = this.stroke = null;
  }

  /** The keys act at the middle of the view. Returns whether the key is one of them. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const middle = { x: this.view.canvas.clientWidth / 2, y: this.view.canvas.clientHeight / 2 };
    const way = ways[key];
    if (way !== undefined) {
      const by = { x: way.x * pixelsForAKey, y: way.y * pixelsForAKey };
      if (shiftKey) this.beginStroke(middle)?.endAt(minus(middle, by));
      this.view.drag(by, shiftKey);
    } else if (key === "Enter") this.tap(middle, 2 * pixelsForAKey);
    else if (key === "+" || key === "=") this.view.zoom(zoomForAKey);
    else if (key === "-") this.view.zoom(1 / zoomForAKey);
    else if (key === "Home") this.view.showAll();
    else return false;
    return true;
  }

  showRing(at: Point | null): void {
    const ring =
      at && brush.value !== null ? { at, radius: radiusOf(this.view, brush.value) } : null;
    if (ring === this.view.ring) return;
    this.view.ring = ring;
    this.view.paint();
  }

  private beginStroke(at: Point): Stroke | null {
    const index = brush.value ?? -1;
    const chosen = this.view.world.brushes[index];
    return chosen ? new Stroke(this.view, index, chosen, at) : null;
  }

  private tap(at: Point, slack: number): void {
    if (this.beginStroke(at) !== null) return;
    void choose({ at: this.view.placeAt(at), slack: slack * this.view.viewport.pixel });
  }
}

export function listenForGestures(view: WorldView, signal: AbortSignal): void {
  const gestures = new Gestures(view);
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => view.canvas.addEventListener(type, listener, { signal, passive: false });
  on("pointerdown", (event) => gestures.press(event));
  on("pointermove", (event) => gestures.move(event));
  on("pointerup", (event) => gestures.lift(event));
  on("pointercancel", (event) => gestures.lift(event));
  on("pointerleave", () => gestures.showRing(null));
  on("contextmenu", (event) => event.preventDefault());
  on("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && gestures.key(event))
      event.preventDefault();
  });
  on("wheel", (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl held.
    const turn =
      event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    view.zoom(Math.exp(-Math.max(-200, Math.min(turn, 200)) / 400), pixelOf(event));
  });
}
