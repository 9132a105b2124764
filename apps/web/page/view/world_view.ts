import { effect } from "@preact/signals";
import { engine } from "../engine/client";
import type { CameraMoves, Frame, Point, WorldDescription } from "../engine/protocol";
import { attempt } from "../state/notices";
import * as state from "../state/world";
import { Viewport } from "./viewport";

/** Beyond this the renderer works in tiles, which WebGL cannot smooth. */
const longestSide = 2048;
const coarsestSharpness = 0.5;
const slowFrameMilliseconds = 70;
const quickFrameMilliseconds = 30;
/** To follow something is to see it at least this close. */
const pixelForFollowing = 1 / 9;

/**
 * Shows the world on a canvas. It asks the engine for one picture at a time, and meanwhile pans and
 * zooms the last, so that it answers at once however slow the world is.
 */
export class WorldView {
  readonly viewport: Viewport;
  /** The outline of a brush, in pixels. */
  ring: { at: Point; radius: number } | null = null;

  private frame?: Frame;
  private moves: CameraMoves = {};
  private isStale = true;
  private isAsking = false;
  private isClosed = false;
  private nextAsk = 0;
  /** Falls while pictures come slowly, as they do without a graphics card. */
  private sharpness = 1;
  private frameMilliseconds = quickFrameMilliseconds;
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly stopWatching: (() => void)[];

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly world: WorldDescription,
  ) {
    this.viewport = new Viewport(world.whole, world.period);
    this.resize();
    if (world.period.x > 0) this.viewport.fill();
    this.observer.observe(canvas);
    const looks = [
      state.changes,
      state.isRunning,
      state.follows,
      state.spotlight,
      state.colouring,
      state.overlays,
    ];
    this.stopWatching = [
      ...looks.map((look) => look.subscribe(() => (this.isStale = true))),
      effect(() => {
        if (!state.follows.value || state.choices.value === 0) return;
        this.viewport.zoomTo(Math.min(this.viewport.pixel, pixelForFollowing));
      }),
    ];
    this.animate();
  }

  close(): void {
    this.isClosed = true;
    this.observer.disconnect();
    for (const stop of this.stopWatching) stop();
  }

  /** The place under a pixel, as the engine takes it. */
  placeAt(pixel: Point): Point {
    if (!this.world.is3d) return this.viewport.toWorld(pixel);
    const scale = (this.frame?.picture.width ?? 1) / this.canvas.clientWidth;
    return { x: pixel.x * scale, y: pixel.y * scale };
  }

  /** In 3D it turns the world, unless it `slides`. */
  drag(by: Point, slides: boolean): void {
    if (this.world.is3d && !slides) return this.moveCamera({ turn: by });
    state.follows.value = false;
    const height = this.canvas.clientHeight;
    this.viewport.panBy(by);
    this.moveCamera({ pan: { x: by.x / height, y: by.y / height } });
  }

  zoom(factor: number, anchor?: Point): void {
    this.viewport.zoomTo(this.viewport.pixel / factor, state.follows.value ? undefined : anchor);
    this.moveCamera({ zoom: factor });
  }

  showAll(): void {
    state.follows.value = false;
    this.viewport.zoomTo(Infinity);
    this.moves = { resets: true };
    this.isStale = true;
  }

  private moveCamera({ turn, pan, zoom }: CameraMoves): void {
    const sum = (a?: Point, b?: Point) => ({
      x: (a?.x ?? 0) + (b?.x ?? 0),
      y: (a?.y ?? 0) + (b?.y ?? 0),
    });
    const { moves } = this;
    this.moves = {
      turn: sum(moves.turn, turn),
      pan: sum(moves.pan, pan),
      zoom: (moves.zoom ?? 1) * (zoom ?? 1),
    };
    this.isStale = true;
    this.paint();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const scale = Math.min(devicePixelRatio, 2, longestSide / Math.max(width, height));
    this.canvas.width = Math.max(1, Math.round(width * scale));
    this.canvas.height = Math.max(1, Math.round(height * scale));
    this.viewport.resize({ x: width, y: height });
    this.isStale = true;
    this.paint();
  }

  private animate(): void {
    if (this.isClosed) return;
    requestAnimationFrame(() => this.animate());
    const moves = state.isRunning.value && !state.status.value?.ending;
    if (this.isAsking || !(this.isStale || (moves && performance.now() >= this.nextAsk))) return;
    this.isAsking = true;
    void attempt("The world cannot be drawn.", () => this.fetchFrame(moves)).then((isDrawn) => {
      this.isAsking = false;
      // It tries again when the user does something.
      if (!isDrawn) this.nextAsk = Infinity;
    });
  }

  private async fetchFrame(moves: boolean): Promise<void> {
    const began = performance.now();
    const sharpness = moves ? this.sharpness : 1;
    const camera = this.moves;
    this.moves = {};
    this.isStale = false;
    this.nextAsk = 0;
    const frame = await engine.ask("scene", {
      width: Math.ceil(this.canvas.width * sharpness),
      height: Math.ceil(this.canvas.height * sharpness),
      region: this.world.is3d ? null : this.viewport.region,
      camera,
      isQuick: sharpness < 1,
      follows: state.follows.value,
      colouring: state.colouring.value,
      overlays: state.overlays.value,
      spotlight: state.spotlight.value,
    });
    if (this.isClosed) return frame.picture.close();
    this.show(frame);
    await new Promise(requestAnimationFrame);
    if (moves) this.adaptTo(performance.now() - began);
  }

  private show(frame: Frame): void {
    this.frame?.picture.close();
    this.frame = frame;
    if (frame.followed && state.follows.value) this.viewport.centreOn(frame.followed);
    this.paint();
  }

  private adaptTo(milliseconds: number): void {
    this.frameMilliseconds += (milliseconds - this.frameMilliseconds) / 8;
    // Whoever asks for full speed wants steps more than pictures, where those are slow.
    const pause =
      state.speed.value === null ? Math.min(8 * (milliseconds - quickFrameMilliseconds), 500) : 0;
    this.nextAsk = performance.now() + pause;
    const change =
      this.frameMilliseconds > slowFrameMilliseconds
        ? 0.85
        : this.frameMilliseconds < quickFrameMilliseconds
          ? 1 / 0.85
          : 1;
    if (change === 1) return;
    this.sharpness = Math.min(1, Math.max(coarsestSharpness, this.sharpness * change));
    this.frameMilliseconds = (slowFrameMilliseconds + quickFrameMilliseconds) / 2;
  }

  paint(): void {
    const pen = this.canvas.getContext("2d");
    if (!pen || !this.frame) return;
    const { picture, region, background } = this.frame;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    pen.setTransform(this.canvas.width / width, 0, 0, this.canvas.height / height, 0, 0);
    const place: [number, number, number, number] = this.world.is3d
      ? [0, 0, width, height]
      : this.viewport.toScreen(region);
    pen.fillStyle = background;
    pen.fillRect(0, 0, width, height);
    pen.drawImage(picture, ...place);
    if (this.ring === null) return;
    pen.strokeStyle = "#ffffffb0";
    pen.beginPath();
    pen.arc(this.ring.at.x, this.ring.at.y, this.ring.radius, 0, 2 * Math.PI);
    pen.stroke();
  }
}
