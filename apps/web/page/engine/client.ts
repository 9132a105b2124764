import { embeddedFile } from "./embedded";
import type { ArgumentsOf, Files, FromWorker, ReplyTo, RequestName, ToWorker } from "./protocol";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const packed = await embeddedFile("engine");
  const code = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

/** An engine in a worker of its own, which starts at the first request. */
export class Engine {
  /** Called when the world stops by itself, or the engine fails. */
  onStop: (cause: string, isFatal: boolean) => void = () => undefined;

  /** From then on it answers nothing, so that a broken world is never kept or shared. */
  private hasFailed = false;

  private worker?: Promise<Worker>;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: FromWorker) => void>();

  /** Requests take effect in order. One that is refused throws, and changes nothing. */
  async ask<Name extends RequestName>(
    request: Name,
    args: ArgumentsOf<Name>,
    files: Files = {},
  ): Promise<ReplyTo<Name>> {
    if (this.hasFailed) return new Promise(() => undefined);
    const worker = await (this.worker ??= this.start());
    const message: ToWorker = { id: ++this.lastId, request, args, files };
    const reply = await new Promise<FromWorker>((resolve) => {
      this.waiting.set(message.id, resolve);
      worker.postMessage(message);
    });
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value as ReplyTo<Name>;
  }

  private async start(): Promise<Worker> {
    const script = new Blob([WORKER_SCRIPT], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.postMessage(await (compiled ??= compile()));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (this.hasFailed) return;
      this.hasFailed = !!data.isFatal;
      if (data.id === undefined || data.isFatal) this.onStop(data.error ?? "", !!data.isFatal);
      if (data.id === undefined || data.isFatal) return;
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
    return worker;
  }
}

/** The one that holds the open world. */
export const engine = new Engine();
