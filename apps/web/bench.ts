// Measures the built page in Chromium, beside the program on one thread.
//
// Usage: bench.ts [ROUNDS]
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { program, serveTheSite, site, Visit } from "./tests/harness.ts";

const rounds = Number(process.argv[2] ?? 5);
const steps = 60_000;
const screen = { viewport: { width: 1366, height: 768 } };
const address = await serveTheSite();

/** From the start of the navigation to the second picture that differs from the first. */
async function secondsUntilTheSeaMoves(): Promise<number> {
  await using visit = await Visit.blank(screen);
  await visit.page.addInitScript(() => {
    const shown = new Set<string>();
    const watch = () => {
      const canvas = document.querySelector<HTMLCanvasElement>(".world canvas");
      const row = canvas?.getContext("2d")?.getImageData(0, 200, canvas.width, 1).data;
      if (row?.some(Boolean)) shown.add(row.join());
      if (shown.size < 2) requestAnimationFrame(watch);
      else performance.mark("moves");
    };
    watch();
  });
  await visit.page.goto(address);
  const moved = () =>
    visit.page.evaluate(() => performance.getEntriesByName("moves")[0]?.startTime ?? 0);
  await visit.until(async () => (await moved()) > 0);
  return (await moved()) / 1000;
}

function programsSpeed(): number {
  const run = program(
    "run",
    "ocean",
    "--steps",
    String(steps),
    "--threads",
    "1",
    "--no-picture",
    "--no-report",
    "--json",
  );
  return steps / (JSON.parse(run) as { seconds: number }).seconds;
}

/** With the sea drawn and the species listed, as a user would have it. */
async function flatOut(): Promise<{ speed: number; longestFreeze: number; longestWait: number }> {
  await using visit = await Visit.to(`${address}#scenario=ocean/origins`, screen);
  await visit.page.getByLabel("Speed").selectOption("Flat out");
  return await visit.page.evaluate(async (last) => {
    let [longestFreeze, longestWait, tick] = [0, 0, performance.now()];
    setInterval(() => {
      longestFreeze = Math.max(longestFreeze, -tick + (tick = performance.now()));
    }, 10);
    const first = (await biotope.ask("status", {})).step;
    const began = performance.now();
    let step = first;
    while (step < last) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const asked = performance.now();
      step = (await biotope.ask("status", {})).step;
      longestWait = Math.max(longestWait, performance.now() - asked);
    }
    return {
      speed: (1000 * (step - first)) / (performance.now() - began),
      longestFreeze,
      longestWait,
    };
  }, steps);
}

async function enginesSpeed(): Promise<number> {
  await using visit = await Visit.to(`${address}#scenario=ocean/tank`);
  await visit.pause();
  await visit.page.getByRole("button", { name: "Settings" }).click();
  await visit.page.getByLabel("legend", { exact: true }).uncheck();
  await visit.ask("create", { scenario: "ocean", seed: "1", overrides: [] });
  const began = performance.now();
  await visit.stepTo(steps);
  return (1000 * steps) / (performance.now() - began);
}

const figures = new Map<string, number[]>();
for (let round = 0; round < rounds; ++round) {
  const native = programsSpeed();
  const { speed, longestFreeze, longestWait } = await flatOut();
  const measured = {
    "The program on one thread, steps a second": native,
    "The page flat out, steps a second": speed,
    "  as a share of the program's": speed / native,
    "The page's engine alone, as a share": (await enginesSpeed()) / native,
    "Longest freeze of the page flat out, ms": longestFreeze,
    "Longest wait for the engine flat out, ms": longestWait,
    "Seconds until the sea moves": await secondsUntilTheSeaMoves(),
  };
  for (const [name, value] of Object.entries(measured))
    figures.set(name, [...(figures.get(name) ?? []), value]);
}
const page = readFileSync(site);
console.log(`The site takes ${page.length} bytes, and ${gzipSync(page).length} with gzip.`);
console.log(`The median of ${rounds} rounds, and the range:`);
for (const [name, values] of figures) {
  const sorted = values.sort((a, b) => a - b).map((value) => Number(value.toPrecision(3)));
  console.log(`${name.padEnd(44)}${sorted[rounds >> 1]}  (${sorted[0]} to ${sorted.at(-1)})`);
}
