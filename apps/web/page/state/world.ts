// The open world, and how the user has chosen to run it and look at it.
import { batch, effect, signal } from "@preact/signals";
import { engine } from "../engine/client";
import type {
  ArgumentsOf,
  ChronicleEntry,
  Genome,
  Status,
  WorldDescription,
} from "../engine/protocol";
import { notice, tell } from "./notices";

export type PanelName = "Species" | "Inspector" | "Chronicle" | "Charts" | "Settings";

const millisecondsBetweenStatuses = 250;
export const wideScreen = matchMedia("(min-width: 860px)");

export const world = signal<WorldDescription | null>(null);
/** Another world is on its way. */
export const isOpening = signal(false);
export const status = signal<Status | null>(null);
export const chronicle = signal<ChronicleEntry[]>([]);
/** Rises whenever a world that is paused may look different. */
export const changes = signal(0);

export const isRunning = signal(true);
/** Times the world's usual speed; null is flat out. */
export const speed = signal<number | null>(1);
export const measuredSpeed = signal(0);

/** With none, a wide screen shows the usual one. */
export const panel = signal<PanelName | null>(null);
export const shownSpecies = signal<string | null>(null);
export const spotlight = signal("0");
export const follows = signal(false);
/** Rises whenever something else is chosen. */
export const choices = signal(0);
export const colouring = signal("");
export const overlays = signal<string[]>([]);
export const hasLegend = signal(true);

/** Its place among the world's brushes; null is for looking. */
export const brush = signal<number | null>(null);
export const brushOptions = signal<Record<string, string>[]>([]);
/** Those that can be released, the chosen one first. */
export const genomes = signal<Genome[]>([]);
export const brushSpecies = signal("");

export function showWorld(opened: WorldDescription, isPaused: boolean): void {
  batch(() => {
    world.value = opened;
    status.value = null;
    chronicle.value = [];
    isRunning.value = !isPaused;
    speed.value = 1;
    panel.value = null;
    shownSpecies.value = null;
    spotlight.value = "0";
    follows.value = false;
    colouring.value = "";
    overlays.value = [];
    brush.value = null;
    brushOptions.value = opened.brushes.map(({ options }) =>
      Object.fromEntries(options.map(({ key, usual }) => [key, usual])),
    );
    genomes.value = opened.genomes;
    brushSpecies.value = "";
  });
  document.title = `${opened.name} · Biotope`;
  if (opened.warnings.length > 0)
    tell({ text: "This world has opened, with a warning.", cause: opened.warnings.join(" ") });
}

/** Call when the engine has chosen something else, or nothing. */
export function showChoice(isFound: boolean, followsIt: boolean): void {
  batch(() => {
    follows.value = isFound && followsIt;
    choices.value++;
    changes.value++;
    if (isFound) panel.value = "Inspector";
  });
}

export async function choose(what: ArgumentsOf<"choose">): Promise<void> {
  showChoice(await engine.ask("choose", what), !("at" in what));
}

/** Takes up the tool that releases genomes, loaded with this one. */
export function offerGenome(genome: Genome): void {
  genomes.value = [genome, ...genomes.value.filter(({ name }) => name !== genome.name)];
  brush.value = world.value?.brushes.findIndex(({ subject }) => subject === "genome") ?? null;
}

let lastMeasured = { step: 0, time: 0 };

function measureSpeed(step: number): void {
  const time = performance.now() / 1000;
  if (time - lastMeasured.time < 1) return;
  measuredSpeed.value = Math.max(0, step - lastMeasured.step) / (time - lastMeasured.time);
  lastMeasured = { step, time };
}

async function refreshStatus(): Promise<void> {
  const asked = world.value;
  if (asked === null) return;
  const now = await engine.ask("status", {});
  const from = chronicle.value.length;
  const news = now.entries > from ? await engine.ask("chronicle", { from }) : [];
  if (world.value !== asked) return;
  const before = status.value;
  if (before === null) lastMeasured = { step: now.step, time: performance.now() / 1000 };
  measureSpeed(now.step);
  status.value = now;
  if (news.length > 0) chronicle.value = [...chronicle.value, ...news];
  const first = news.find(({ isAFirst }) => isAFirst);
  if (before !== null && first !== undefined) {
    const run = () => void choose({ species: first.species });
    tell({ text: first.text, action: { label: "Show me", run } });
  }
  if (now.ending !== "" && !before?.ending) tell({ text: `The world has stopped: ${now.ending}.` });
}

export function startWatching(): void {
  effect(() => {
    if (world.value === null) return;
    const running = speed.value === null ? null : speed.value * world.value.usualSpeed;
    void engine.ask("pace", { stepsASecond: isRunning.value ? running : 0 });
  });
  // On a phone, a greeting would hide what is left of the world.
  for (const choice of [brush, panel]) {
    choice.subscribe(() => {
      if (notice.peek()?.isGreeting) notice.value = null;
    });
  }
  engine.onStop = (cause, isFatal) => {
    isRunning.value = false;
    const reload = { label: "Reload", run: () => location.reload() };
    tell(
      isFatal
        ? {
            text: "Biotope has failed. A reload goes on from a few seconds ago.",
            cause,
            action: reload,
          }
        : { text: "The world cannot take its next step.", cause },
    );
  };
  const poll = () => {
    void refreshStatus().then(() => setTimeout(poll, millisecondsBetweenStatuses));
  };
  poll();
}
