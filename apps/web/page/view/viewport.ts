import type { Point, Region } from "../engine/protocol";

const finestPixel = 1 / 60;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
export const middleOf = (it: Region): Point => ({
  x: (it.left + it.right) / 2,
  y: (it.bottom + it.top) / 2,
});

/** Which part of a flat world is in view. Pixels are those of CSS, counted from the top left. */
export class Viewport {
  /** The world's units in one pixel. */
  pixel = Infinity;
  private centre: Point;
  private size = { x: 1, y: 1 };

  constructor(
    private readonly whole: Region,
    private readonly period: Point,
  ) {
    this.centre = middleOf(whole);
  }

  /** At which the world's width, and its height, just fill the view. */
  private get fillingPixels(): [number, number] {
    const { left, right, bottom, top } = this.whole;
    return [(right - left) / this.size.x, (top - bottom) / this.size.y];
  }

  resize(size: Point): void {
    const showedAll = this.pixel >= Math.max(...this.fillingPixels);
    this.size = { x: Math.max(size.x, 1), y: Math.max(size.y, 1) };
    this.zoomTo(showedAll ? Infinity : this.pixel);
  }

  /** Leaves no margin, at the price of leaving some of the world out. */
  fill(): void {
    this.zoomTo(Math.min(...this.fillingPixels));
  }

  /** Keeps the place under `anchor` where it is. */
  zoomTo(pixel: number, anchor: Point = { x: this.size.x / 2, y: this.size.y / 2 }): void {
    const allowed = clamp(pixel, finestPixel, Math.max(...this.fillingPixels));
    const change = Number.isFinite(this.pixel) ? this.pixel - allowed : 0;
    this.pixel = allowed;
    this.centreOn({
      x: this.centre.x + (anchor.x - this.size.x / 2) * change,
      y: this.centre.y - (anchor.y - this.size.y / 2) * change,
    });
  }

  panBy({ x, y }: Point): void {
    this.centreOn({ x: this.centre.x - x * this.pixel, y: this.centre.y + y * this.pixel });
  }

  centreOn(wanted: Point): void {
    const middle = middleOf(this.whole);
    const at = this.nearestCopy(wanted, middle);
    const [across, up] = this.fillingPixels;
    const kept = (axis: "x" | "y", filling: number) => {
      const reach = Math.max(0, ((filling - this.pixel) * this.size[axis]) / 2);
      const wraps = this.period[axis] > 0 && reach > 0;
      return wraps ? at[axis] : clamp(at[axis], middle[axis] - reach, middle[axis] + reach);
    };
    this.centre = { x: kept("x", across), y: kept("y", up) };
  }

  get region(): Region {
    const low = this.toWorld({ x: 0, y: this.size.y });
    const high = this.toWorld({ x: this.size.x, y: 0 });
    return { left: low.x, bottom: low.y, right: high.x, top: high.y };
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.centre.x + (x - this.size.x / 2) * this.pixel,
      y: this.centre.y - (y - this.size.y / 2) * this.pixel,
    };
  }

  /** Where the nearest copy of a region lies, as left, top, width and height. */
  toScreen(region: Region): [number, number, number, number] {
    const middle = this.nearestCopy(middleOf(region), this.centre);
    const width = (region.right - region.left) / this.pixel;
    const height = (region.top - region.bottom) / this.pixel;
    const x = this.size.x / 2 + (middle.x - this.centre.x) / this.pixel;
    const y = this.size.y / 2 - (middle.y - this.centre.y) / this.pixel;
    return [x - width / 2, y - height / 2, width, height];
  }

  private nearestCopy(at: Point, near: Point): Point {
    const nearest = (axis: "x" | "y") => {
      const period = this.period[axis];
      return period > 0
        ? at[axis] - period * Math.round((at[axis] - near[axis]) / period)
        : at[axis];
    };
    return { x: nearest("x"), y: nearest("y") };
  }
}
