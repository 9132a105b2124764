// One file that holds a living world.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { desktop, program, scratch, site, summary, Visit } from "./harness.ts";

const offline = { ...desktop, offline: true };
const addressOf = (file: string) => pathToFileURL(join(scratch, file)).href;

test("the site is under 2 MB compressed", () => {
  assert.ok(gzipSync(readFileSync(site)).length < 2e6);
});

test("a shared run opens offline with its chronicle, and has the program's future", async () => {
  const run = (steps: string, out: string) =>
    summary("run", "ocean", "--steps", steps, "--out", out, "--no-picture", "--no-report");
  run("4000", "early");
  program("share", "early", "-o", "sea.html");
  await using visit = await Visit.to(addressOf("sea.html"), offline);
  await visit.pause();
  await visit.button("Chronicle").click();
  await visit.page.getByText("The first swimmers").waitFor();
  assert.equal(await visit.stepTo(10_000), run("10000", "late").hash);
  // It tells the firsts that are still to come, and none for a second time.
  const firsts = (await visit.ask("chronicle", { from: 0 })).filter(({ isAFirst }) => isAFirst);
  const told = program("export", "late", "chronicle");
  assert.equal(firsts.length, told.match(/The first/g)?.length);
  for (const { text } of firsts) assert.ok(told.includes(text), text);

  await visit.download("again.html", "Share", "Save as a web page");
  await using next = await Visit.to(addressOf("again.html"), offline);
  await next.pause();
  assert.equal(await next.stepTo(14_000), await visit.stepTo(14_000));
});

test("what users wrote stays text, and their folders stay private", async () => {
  const markup = "</script><img src=x onerror=alert(1)><!--&amp;";
  const species = "</script><img src=x>";
  const folder = join(scratch, "private-folder");
  mkdirSync(folder);
  writeFileSync(join(folder, "odd.dna"), `# ${markup}\nspecies "${species}"\negg absolute 0\n`);
  const founders = `founders = [{ genome = '${folder}/odd.dna', count = 50 }]`;
  writeFileSync(
    join(folder, "<b>odd.toml"),
    `base = "ocean/arena"\ndescription = '${markup}'\n${founders}`,
  );
  program("share", join(folder, "<b>odd.toml"), "--seed", "9", "-o", "odd.html");

  await using visit = await Visit.to(addressOf("odd.html"), offline);
  await visit.page.getByText(markup).waitFor();
  await visit.shows("<b>odd.toml");
  await visit.pause();
  await visit.page.locator(".species").getByText(species, { exact: true }).click();
  await visit.page.getByText("Its genome").click();
  await visit.page.locator("pre").getByText(species).waitFor();
  await visit.button("Follow one").click();
  await visit.page.locator("section[aria-label=Inspector] h2").getByText(species).waitFor();
  assert.equal(await visit.page.locator("img").count(), 0);

  const saved = await visit.download("odd.biotope", "Share", "Save a snapshot");
  program("resume", saved, "--steps", "5000", "--out", "odd", "--no-picture", "--no-report");
  const scenario = readFileSync(join(scratch, "odd/scenario.toml"), "utf8");
  assert.match(scenario, /odd\.dna/);
  assert.doesNotMatch(scenario, /private-folder/);
});

test("a shared file that was cut short says so, and still offers the gallery", async () => {
  writeFileSync(join(scratch, "short.html"), readFileSync(site).subarray(0, -50_000));
  await using visit = await Visit.blank();
  await visit.page.goto(addressOf("short.html"));
  await visit.page
    .getByRole("alert")
    .getByText(/cut short/)
    .waitFor();
  await visit.button("Worlds").click();
  await visit.page.getByRole("button", { name: "herd/flock" }).click();
  await visit.shows("herd/flock");
});

test("share refuses to overwrite what it reads, and options that it would ignore", () => {
  writeFileSync(join(scratch, "mine.toml"), 'base = "ocean/tank"');
  assert.throws(() => program("share", "mine.toml", "-o", "mine.toml"), /another name/);
  program("run", "mine.toml", "--steps", "0", "--out", "mine", "--no-picture", "--no-report");
  assert.throws(() => program("share", "mine", "-o", "mine/run.sqlite"), /never overwritten/);
  assert.throws(
    () => program("share", "mine", "--seed", "2", "-o", "x.html"),
    /only for a scenario/,
  );
});
