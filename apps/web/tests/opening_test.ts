// Links, reloads, the gallery and files.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, scratch, serveTheSite, summary, Visit } from "./harness.ts";

const address = await serveTheSite();
const put = (name: string, contents: string | Uint8Array) =>
  writeFileSync(join(scratch, name), contents);

test("a link holds the scenario, the seed and the settings", async () => {
  await using visit = await Visit.to(`${address}#scenario=ocean/origins&seed=12&set=sea.width=640`);
  await visit.pause();
  await visit.button("Settings").click();
  await visit.page.getByRole("searchbox").fill("mutation.rate");
  const rate = visit.page.getByRole("textbox", { name: "mutation.rate" });
  await rate.fill("7");
  await rate.press("Enter");
  await visit.page
    .getByRole("alert")
    .getByText(/from 0 to 1/)
    .waitFor();
  await rate.fill("0.25");
  await rate.press("Enter");
  await visit.until(async () => (await visit.ask("settings", {}))["mutation.rate"] === "0.25");
  await visit.button("Share").click();
  const link = await visit.page.getByLabel("Link").inputValue();

  await using friend = await Visit.to(link);
  await friend.pause();
  const options = [
    "--seed",
    "12",
    "--set",
    "sea.width=640",
    "--set",
    "mutation.rate=0.25",
    "--no-picture",
    "--no-report",
  ];
  assert.equal(
    await friend.stepTo(4000),
    summary("run", "ocean", "--steps", "4000", ...options).hash,
  );
});

test("a world outlasts a reload, and a visit to each of the other worlds", async () => {
  await using visit = await Visit.to(`${address}#scenario=ocean/reef`);
  await visit.pause();
  await visit.button("Rock").click();
  await visit.page.mouse.click(300, 200);
  await visit.until(async () => (await visit.ask("status", {})).edits === 1);
  const { step } = await visit.ask("status", {});
  const future = await visit.stepTo(step + 500);
  for (const name of ["garden/twins", "patches/planet", "herd/flock", "floor/office"]) {
    await visit.button("Worlds").click();
    await visit.page.getByRole("button", { name }).click();
    await visit.shows(name);
    await visit.until(async () => (await visit.picture()).length > 20_000);
    const first = await visit.picture();
    await visit.until(async () => (await visit.picture()) !== first);
  }
  await visit.button("Worlds").click();
  await visit.page.getByText("Your worlds").click();
  await visit.page.getByRole("button", { name: /ocean\/reef.*edited/ }).click();
  await visit.shows("ocean/reef");
  assert.deepEqual(await visit.ask("hash", {}), { step: step + 500, hash: future });

  await visit.button("Play").click();
  await visit.until(async () => (await visit.ask("status", {})).step > step + 520);
  await visit.pause();
  const paused = await visit.ask("hash", {});
  await visit.page.waitForTimeout(1500);
  await visit.page.reload();
  await visit.button("Play").waitFor();
  assert.deepEqual(await visit.ask("hash", {}), paused);
});

test("a file that cannot be opened gets a message, and leaves the world as it was", async () => {
  program("run", "ocean/reef", "--steps", "0", "--out", "reef", "--no-picture", "--no-report");
  const sound = readFileSync(join(scratch, "reef/snapshots/step-000000000.biotope"));
  put("short.biotope", sound.subarray(0, 5000));
  put(
    "altered.biotope",
    sound.map((byte, at) => (at === 9000 ? byte ^ 1 : byte)),
  );
  put("empty.biotope", "");
  put("typo.toml", 'world = "ocean"\n[sea]\nwidht = 300');
  put("huge.toml", 'base = "ocean/crowd"\nsea = { width = 16384, height = 16384 }');
  put("typo.dna", "species a\ngrow 1 flagelum");
  put(
    "cut.png",
    readFileSync(join(import.meta.dirname, "../../../docs/start/window.jpg")).subarray(0, 300),
  );
  const messages = {
    "short.biotope": /damaged/,
    "altered.biotope": /fails its checksum/,
    "empty.biotope": /damaged/,
    "typo.toml": /typo.toml:3: .*Did you mean/,
    "huge.toml": /memory/,
    "typo.dna": /typo.dna:2: /,
    "cut.png": /not a text file/,
  };
  await using visit = await Visit.to(`${address}#scenario=herd/flock`);
  await visit.pause();
  const before = await visit.ask("hash", {});
  for (const [name, message] of Object.entries(messages)) {
    await visit.openFiles(name);
    assert.match(await visit.page.getByRole("alert").innerText(), message);
    await visit.button("Dismiss").click();
    assert.deepEqual(await visit.ask("hash", {}), before);
  }
  await visit.page.goto(`${address}#scenario=ocean/rief`);
  await visit.page
    .getByRole("alert")
    .getByText(/ocean\/reef/)
    .waitFor();
  assert.deepEqual(await visit.ask("hash", {}), before);
});

test("a scenario from Windows, with a genome beside it, opens as it does in the program", async () => {
  put("Straße.DNA", Buffer.from("# caf\xe9\r\nspecies caf\xe9\r\negg absolute 0\r\n", "latin1"));
  const text =
    '\ufeffbase = "ocean/arena"\r\nfounders = [{ genome = "STRASSE.dna", count = 40, energy = 1.5e3 }]';
  put("mine.toml", Buffer.from(text, "utf16le"));
  await using visit = await Visit.to(`${address}#scenario=ocean/tank`);
  await visit.openFiles("Straße.DNA", "mine.toml");
  await visit.shows("mine.toml");
  await visit.pause();
  await visit.page.locator(".species").getByText("café").first().waitFor();
  assert.equal(
    await visit.stepTo(2000),
    summary("run", "mine.toml", "--steps", "2000", "--no-picture", "--no-report").hash,
  );
});

test("starting one large sea after another does not use up the memory", async () => {
  await using visit = await Visit.to(`${address}#scenario=ocean/tank`);
  await visit.pause();
  const start = { scenario: "ocean/vents", seed: "1", overrides: [] };
  for (let round = 0; round < 25; ++round) await visit.ask("create", start);
  assert.equal(
    await visit.stepTo(10),
    summary("run", "ocean/vents", "--steps", "10", "--no-picture", "--no-report").hash,
  );
});

test("a second tab takes nothing from the first, and a world that cannot be kept is not left unasked", async () => {
  await using visit = await Visit.to(`${address}#scenario=ocean/reef`);
  await visit.pause();
  await visit.button("Worlds").click();
  await visit.page.waitForTimeout(1000);
  await visit.button("Close").click();
  const other = await visit.page.context().newPage();
  await other.goto(address);
  await other.getByText("goes on from your last visit").waitFor();
  await visit.button("Rock").click();
  await visit.page.mouse.click(300, 200);
  // Long enough for each tab to have kept its world again.
  await visit.page.waitForTimeout(4000);
  await other.getByRole("button", { name: "Pause" }).click();
  await visit.page.waitForTimeout(1000);
  await visit.page.reload();
  await visit.shows("ocean/reef");
  assert.equal((await visit.ask("status", {})).edits, 1);
  await other.close();

  await visit.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await visit.button("Play").click();
  await visit.page.getByRole("alert").getByText("cannot keep this world").waitFor();
  await visit.button("Worlds").click();
  // Playwright answers no to any question.
  await visit.page.getByRole("button", { name: "herd/flock" }).click();
  await visit.page.getByText("You chose to stay").waitFor();
  await visit.shows("ocean/reef");
});

test("a new world has the keys that were set by hand, and not those that events have set", async () => {
  put("events.toml", 'base = "ocean/reef"\nevents = [{ step = 20, vents.rate = 0 }]');
  await using visit = await Visit.to(`${address}#scenario=herd/flock`);
  await visit.button("Settings").click();
  // The next world has no such colouring.
  await visit.page.getByLabel("Colour by").selectOption({ index: 1 });
  await visit.openFiles("events.toml");
  await visit.shows("events.toml");
  await visit.until(async () => (await visit.ask("settings", {}))["vents.rate"] === "0.0");
  await visit.ask("set", { key: "mutation.rate", value: "0.9" });
  assert.equal(await visit.page.getByRole("alert").count(), 0);
  await visit.pause();
  await visit.ask("restart", { seed: "4", overrides: [] });
  const options = ["--seed", "4", "--set", "mutation.rate=0.9", "--no-picture", "--no-report"];
  assert.equal(
    await visit.stepTo(100),
    summary("run", "events.toml", "--steps", "100", ...options).hash,
  );
});
