import { embeddedFile } from "./embedded";
import { switches } from "./protocol";
import type { ArgumentsOf, Files, FromWorker, ReplyTo, RequestName, ToWorker } from "./protocol";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const packed = new Blob([embeddedFile("engine")]);
  const code = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

/** These make sense only for the world that was open when they were asked. */
const boundToTheWorld: RequestName[] = ["scene", "legend", "dab", "set", "choose", "chart"];
const never = () => new Promise<never>(() => undefined);

/** An engine in a worker of its own, which starts at the first request. */
export class Engine {
  /** Called when the world stops by itself, or the engine fails. */
  onStop: (cause: string, isFatal: boolean) => void = () => undefined;

  /** From then on it answers nothing, so that a broken world is never kept or shared. */
  private hasFailed = false;
  /** Resolves to whether the world was replaced. */
  private switching?: Promise<boolean>;
  private worker?: Promise<Worker>;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: FromWorker) => void>();

  /**
   * Requests take effect in order. One that is refused throws, and changes nothing. One that was
   * meant for a world that is being replaced is dropped, as is whatever asked it.
   */
  async ask<Name extends RequestName>(
    request: Name,
    args: ArgumentsOf<Name>,
    files: Files = {},
  ): Promise<ReplyTo<Name>> {
    if (this.hasFailed) return never();
    if (this.switching && boundToTheWorld.includes(request) && (await this.switching))
      return never();
    const replying = this.send({ id: ++this.lastId, request, args, files });
    if (switches.includes(request))
      this.switching = replying.then(({ error }) => error === undefined);
    const reply = await replying;
    if (switches.includes(request)) this.switching = undefined;
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value as ReplyTo<Name>;
  }

  private async send(message: ToWorker): Promise<FromWorker> {
    const worker = await (this.worker ??= this.start());
    return new Promise((resolve) => {
      this.waiting.set(message.id, resolve);
      worker.postMessage(message);
    });
  }

  private receive(reply: FromWorker): void {
    if (this.hasFailed) return;
    this.hasFailed = !!reply.isFatal;
    for (const id of reply.isFatal ? [...this.waiting.keys()] : [reply.id ?? 0]) {
      this.waiting.get(id)?.(reply);
      this.waiting.delete(id);
    }
    // Later, so that this is the last word on it.
    if (reply.id === undefined || reply.isFatal)
      setTimeout(() => this.onStop(reply.error ?? "", this.hasFailed));
  }

  private async start(): Promise<Worker> {
    const code = await (compiled ??= compile());
    const script = new Blob([WORKER_SCRIPT], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = worker.onmessageerror = () =>
      this.receive({ error: "the browser has stopped its worker.", isFatal: true });
    worker.postMessage(code);
    return worker;
  }
}

/** The one that holds the open world. */
export const engine = new Engine();
