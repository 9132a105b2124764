// The page and the program compute the same worlds, bit for bit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Edited } from "../page/engine/protocol.ts";
import { checkout, program, scratch, serveTheSite, summary, Visit } from "./harness.ts";

const address = await serveTheSite();
const visit = await Visit.to(`${address}#scenario=ocean/tank`);
after(() => visit[Symbol.asyncDispose]());
await visit.pause();
await visit.button("Chronicle").click();

function programsHash(scenario: string, seed: string, step: number, edits: Edited[]): string {
  const script = [join(import.meta.dirname, "replay.py"), scenario, seed, String(step)];
  const env = { PYTHONPATH: join(checkout, "build/python") };
  // Debian's own Python, which is the one that the module is built for.
  return execFileSync("/usr/bin/python3", script, {
    env,
    input: JSON.stringify(edits),
    encoding: "utf8",
  }).trim();
}

const cases: [scenario: string, steps: number, key: string, value: string][] = [
  ["ocean/origins", 6000, "mutation.rate", "0.5"],
  ["ocean/refuge", 2000, "cells.living_cost", "0.2"],
  ["ocean/islands", 1000, "mutation.rate", "0.5"],
  ["herd/savanna", 3000, "hunting.kill", "0.9"],
  ["herd/script", 2000, "hunting.kill", "0.9"],
  ["patches/planet", 2000, "evolution.rounds", "20"],
  ["floor/classic", 2000, "search.new", "0.3"],
  ["floor/clinic", 20, "plan.choice", "2"],
  ["floor/office", 100, "search.new", "0.3"],
];

for (const [scenario, steps, key, value] of cases) {
  test(`${scenario} reaches the program's hash, with every brush and a changed key`, async () => {
    const world = await visit.ask("create", { scenario, seed: "7", overrides: [] });
    await visit.stepTo(steps / 4);
    const edits = [await visit.ask("set", { key, value })];
    await visit.stepTo(steps / 2);
    const species = (await visit.ask("species", {}))[0]?.name;
    const genome = world.genomes.find(({ name }) => name === "wolf");
    for (const [brush, { name, options }] of world.brushes.entries()) {
      const to = { x: (0.1 + 0.1 * brush) * world.whole.right, y: 0.85 * world.whole.top };
      const from = { x: to.x - 3.3, y: to.y - 1.7 };
      const usual = Object.fromEntries(options.map((it) => [it.key, it.usual]));
      edits.push(await visit.ask("dab", { brush, from, to, options: usual, genome, species }));
      assert.notEqual(edits.at(-1)?.text, "", name);
    }
    assert.equal(await visit.stepTo(steps), programsHash(scenario, "7", steps, edits));
    assert.notEqual(await visit.stepTo(steps), programsHash(scenario, "7", steps, []));
  });
}

test("every other built-in scenario starts as the program's does, and the garden's run", async () => {
  for (const { name: world, scenarios } of await visit.ask("gallery", {})) {
    for (const { name } of scenarios.filter(
      ({ description }) => !description.startsWith("Benchmark"),
    )) {
      await visit.ask("create", { scenario: name, seed: "3", overrides: [] });
      const step = name === "ocean/arena" || name === "ocean/tank" ? 0 : 10;
      const hash = await visit.stepTo(step);
      if (world !== "garden") assert.equal(hash, programsHash(name, "3", step, []), name);
    }
  }
});

test("a snapshot goes from the program to the page and back, as if the run were unbroken", async () => {
  const quietly = ["--no-picture", "--no-report"];
  const unbroken = summary(
    "run",
    "ocean",
    "--seed",
    "5",
    "--steps",
    "9000",
    "--snapshot-every",
    "3000",
    "--out",
    "whole",
    ...quietly,
  );
  await using trip = await Visit.to(`${address}#scenario=ocean/tank`);
  await trip.openFiles("whole/snapshots/step-000003000.biotope");
  await trip.shows("ocean/origins");
  await trip.until(async () => (await trip.ask("status", {})).step > 3050);
  await trip.pause();
  const saved = await trip.download("back.biotope", "Share", "Save a snapshot");
  assert.ok(summary("inspect", saved).step > 3050);
  assert.equal(
    summary("resume", saved, "--steps", "9000", "--out", "rest", ...quietly).hash,
    unbroken.hash,
  );
});

test("the snapshots that version 0.1.0 stored open in the page", async () => {
  execFileSync("tar", ["xf", join(checkout, "tests/product/stored/0.1.0.tar.xz")], {
    cwd: scratch,
  });
  const stored = ["floor", "garden", "herd", "islands", "ocean", "patches"];
  await using old = await Visit.to(`${address}#scenario=ocean/tank`);
  for (const run of stored) {
    const newest =
      globSync(join(scratch, run, "snapshots/*"))
        .sort()
        .at(-1) ?? "";
    const { step } = JSON.parse(program("inspect", newest, "--json")) as { step: number };
    const before = await old.page.evaluate(() => history.state as string);
    await old.openFiles(newest);
    await old.until(
      async () => before !== (await old.page.evaluate(() => history.state as string)),
    );
    await old.until(async () => (await old.ask("status", {})).step >= step);
  }
});
