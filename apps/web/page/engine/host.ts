// What the engine borrows from the browser, through the files in apps/web/engine/browser.

interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

const widestText = 4096;
let pen: OffscreenCanvasRenderingContext2D | null = null;

/** As ICU's NFKC_Casefold does. */
function folded(text: string): string {
  // Letter by letter, or a sigma would depend on its place. A dotless i is not an i.
  const fold = (letter: string) =>
    letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();
  const plain = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return [...plain].map(fold).join("").normalize("NFKC");
}

export const host = {
  /** Where the renderer draws. */
  canvas: null as OffscreenCanvas | null,

  /** Bytes that are not in the encoding become U+FFFD. */
  convert(bytes: Uint8Array, encoding: string, change: "" | "lower" | "fold"): string {
    const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
    return change === "fold" ? folded(text) : change === "lower" ? text.toLowerCase() : text;
  },

  /** How much of each pixel a line of text covers, row by row from the top. */
  setText(text: string, height: number): Uint8ClampedArray {
    pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (pen === null) return new Uint8ClampedArray(height);
    const font = `${0.82 * height}px system-ui, sans-serif`;
    pen.font = font;
    const width = Math.min(Math.ceil(pen.measureText(text).width) + 2, widestText);
    Object.assign(pen.canvas, { width, height });
    pen.font = font;
    pen.fillText(text, 1, 0.77 * height);
    return pen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 3);
  },

  newContext(): WebGL2RenderingContext | null {
    this.canvas = new OffscreenCanvas(1, 1);
    const context = this.canvas.getContext("webgl2", { antialias: false, depth: false });
    // Any corner of a shape will do, and Apple's drivers are far faster with the first.
    const choice = context?.getExtension("WEBGL_provoking_vertex") as ProvokingVertex | null;
    choice?.provokingVertexWEBGL(choice.FIRST_VERTEX_CONVENTION_WEBGL);
    return context;
  },

  whenDrawn(then: () => unknown): void {
    const context = this.canvas?.getContext("webgl2");
    const fence = context?.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context?.flush();
    const look = () => {
      if (fence && context?.clientWaitSync(fence, 0, 0) === context?.TIMEOUT_EXPIRED) {
        setTimeout(look);
      } else {
        context?.deleteSync(fence ?? null);
        then();
      }
    };
    setTimeout(look);
  },

  resize(width: number, height: number): void {
    if (this.canvas && (this.canvas.width !== width || this.canvas.height !== height))
      Object.assign(this.canvas, { width, height });
  },
};
