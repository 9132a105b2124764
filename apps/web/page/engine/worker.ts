// Holds the engine, answers the page's requests, and between them steps the world at its pace.
// Its first message is the compiled engine.
import loadEngine, { type EngineModule } from "biotope-engine";
import { host } from "./host";
import { switches } from "./protocol";
import type { ArgumentsOf, FromWorker, ReplyTo, ToWorker } from "./protocol";

/** The longest that a request waits for the world, unless one step takes longer. */
const secondsInASlice = 0.012;
/** A world that has fallen further behind than this does not hurry to catch up. */
const longestLagInSeconds = 0.25;
const savedFile = "saved";

/** The open world is beyond use. */
class FatalError extends Error {}

let engine: EngineModule;
let stepsASecond: number | null = 0;
let stepsDue = 0;
let lastSlice = 0;
let isSliceComing = false;
// Unlike a timer, a channel brings the next slice without a pause.
const nextSlice = new MessageChannel();

function call(request: string, args: object): unknown {
  const name = engine.stringToNewUTF8(request);
  const text = engine.stringToNewUTF8(JSON.stringify(args));
  const reply = engine.UTF8ToString(engine._biotope_request(name, text));
  engine._free(name);
  engine._free(text);
  const { value, error, isFatal } = JSON.parse(reply) as FromWorker;
  if (error !== undefined) throw new (isFatal ? FatalError : Error)(error);
  return value;
}

function failure(fault: unknown): FromWorker {
  const error = fault instanceof Error ? fault.message : String(fault);
  return {
    error,
    isFatal: fault instanceof FatalError || fault instanceof WebAssembly.RuntimeError,
  };
}

/** Returns whether more are due at once. */
function takeDueSteps(): boolean {
  const now = performance.now() / 1000;
  stepsDue =
    stepsASecond === null
      ? 1e9
      : Math.min(
          stepsDue + (now - lastSlice) * stepsASecond,
          1 + longestLagInSeconds * stepsASecond,
        );
  lastSlice = now;
  if (stepsASecond === 0 || stepsDue < 1) return false;
  try {
    const limits = { steps: Math.floor(stepsDue), seconds: secondsInASlice };
    const { taken, hasEnded } = call("step", limits) as ReplyTo<"step">;
    stepsDue -= taken;
    return stepsDue >= 1 && !hasEnded;
  } catch (fault) {
    stepsASecond = 0;
    postMessage(failure(fault));
    return false;
  }
}

function runSlice(): void {
  const isBehind = takeDueSteps();
  isSliceComing = stepsASecond !== 0;
  if (isBehind) nextSlice.port2.postMessage(null);
  else if (isSliceComing) setTimeout(runSlice, 1000 * secondsInASlice);
}

function setPace(pace: ArgumentsOf<"pace">): null {
  stepsASecond = pace.stepsASecond;
  stepsDue = 0;
  lastSlice = performance.now() / 1000;
  if (!isSliceComing) runSlice();
  return null;
}

/** Sends the picture that is on the canvas, if one is waiting there. */
let sendPicture: (() => void) | null = null;

function draw({ id, request, args }: ToWorker): void {
  // So that each picture is as many steps ahead of the last, and motion looks even.
  if (stepsASecond !== null) takeDueSteps();
  const value = call(request, args) as object;
  const send = () => {
    sendPicture = null;
    const picture = host.canvas?.transferToImageBitmap();
    postMessage({ id, value: { ...value, picture } }, { transfer: picture ? [picture] : [] });
  };
  if (stepsASecond !== null) return send();
  // Taking a picture waits until it is drawn, and flat out that time is better spent on steps.
  sendPicture = send;
  host.whenDrawn(() => sendPicture === send && send());
}

function answer(message: ToWorker): void {
  const { id, request, args } = message;
  if (request === "scene" || request === "legend" || request === "portray") {
    sendPicture?.();
    draw(message);
  } else if (request === "save" || request === "card") {
    const value = call(request, { ...args, path: savedFile }) as object;
    const bytes = engine.FS.readFile(savedFile);
    postMessage({ id, value: { ...value, bytes } }, { transfer: [bytes.buffer] });
  } else {
    const value = request === "pace" ? setPace(args as ArgumentsOf<"pace">) : call(request, args);
    if (switches.includes(request)) stepsASecond = 0;
    postMessage({ id, value });
  }
}

function serve(message: ToWorker): void {
  try {
    for (const [name, bytes] of Object.entries(message.files))
      engine.FS.writeFile(name, bytes, { canOwn: true });
    answer(message);
  } catch (fault) {
    postMessage({ id: message.id, ...failure(fault) });
  }
  for (const name of engine.FS.readdir(".")) {
    if (name !== "." && name !== "..") engine.FS.unlink(name);
  }
}

async function start(compiled: WebAssembly.Module): Promise<void> {
  engine = await loadEngine({
    host,
    instantiateWasm(imports, done) {
      done(new WebAssembly.Instance(compiled, imports));
    },
  });
  engine.FS.mkdir("/files");
  engine.FS.chdir("/files");
  nextSlice.port1.onmessage = runSlice;
}

onmessage = (first: MessageEvent<WebAssembly.Module>) => {
  const started = start(first.data);
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    started.then(
      () => serve(data),
      (fault: unknown) => postMessage({ id: data.id, ...failure(fault) }),
    );
  };
};
