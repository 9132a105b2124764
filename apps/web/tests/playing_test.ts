// Watching and playing, with a mouse, keys and fingers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { phone, program, serveTheSite, Visit } from "./harness.ts";

const address = await serveTheSite();

async function livingCells(visit: Visit): Promise<number> {
  return (
    (await visit.ask("status", {})).headline.find(({ name }) => name === "cells")?.value ?? NaN
  );
}

/** Does something, and waits for the world to have taken an edit. */
async function edits(visit: Visit, gesture: () => Promise<unknown>): Promise<void> {
  const before = await visit.ask("hash", {});
  await gesture();
  await visit.until(async () => (await visit.ask("hash", {})).hash !== before.hash);
}

/** The scale of the last picture that the page asks for, in the world's units. */
async function watchTheView(visit: Visit): Promise<() => Promise<{ left: number; width: number }>> {
  const asked = await visit.page.evaluateHandle(() => {
    const last = { left: NaN, width: NaN };
    const ask = biotope.ask.bind(biotope);
    biotope.ask = (request, args, files) => {
      if ("region" in args && args.region)
        Object.assign(last, {
          left: args.region.left,
          width: args.region.right - args.region.left,
        });
      return ask(request, args, files);
    };
    return last;
  });
  return () => asked.jsonValue();
}

test("the page opens into an evolved sea, whose life can be read and passed on", async () => {
  await using visit = await Visit.to(address);
  const { page } = visit;
  const { step } = await visit.ask("status", {});
  await visit.until(async () => (await visit.ask("status", {})).step > step);
  await visit.pause();
  await visit.button("Chronicle").click();
  await page.getByText("The first many-celled bodies").waitFor();
  await visit.button("Charts").click();
  assert.ok(
    ((await page.locator("polyline").first().getAttribute("points")) ?? "").split(" ").length > 100,
  );

  await visit.button("Species").click();
  await page.locator(".species", { hasText: "predator" }).first().click();
  await page.getByRole("img", { name: "Portrait" }).waitFor();
  const description = await page.locator(".creature p").innerText();
  const card = await visit.download("predator.png", "Save its card");
  assert.match(description, /It is /);
  assert.match(program("portrait", card), /It is /);
  await visit.button("Follow one").click();
  await page.getByRole("meter", { name: "energy" }).waitFor();

  const before = await livingCells(visit);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "predator.png"));
      return transfer;
    },
    [...readFileSync(card)],
  );
  await page
    .locator(".world canvas")
    .dispatchEvent("drop", { dataTransfer, clientX: 300, clientY: 120 });
  await page.getByText("Released ten of").waitFor();
  assert.equal(await livingCells(visit), before + 10);
  await page.locator("section[aria-label=Inspector] h2").getByText("(released)").waitFor();
});

test("each tool changes the sea, and looking about does not", async () => {
  await using visit = await Visit.to(`${address}#scenario=ocean/arena`);
  const { mouse, keyboard } = visit.page;
  await visit.pause();
  const drag = async (y: number) => {
    await mouse.move(200, y);
    await mouse.down();
    await mouse.move(320, y, { steps: 4 });
    await mouse.up();
  };
  const untouched = await visit.ask("hash", {});
  const view = await watchTheView(visit);
  await drag(200);
  await visit.until(async () => !Number.isNaN((await view()).width));
  const wide = await view();
  await mouse.wheel(0, -200);
  await visit.until(async () => (await view()).width < 0.7 * wide.width);
  assert.deepEqual(await visit.ask("hash", {}), untouched);

  for (const [row, tool] of ["Feed", "Stir", "Rock", "Release"].entries()) {
    await visit.button(tool).click();
    await edits(visit, () => drag(140 + 60 * row));
  }
  const released = await livingCells(visit);
  assert.ok(released > 0);
  await visit.button("Erase").click();
  await edits(visit, () => drag(320));
  assert.ok((await livingCells(visit)) < released);

  // And with keys alone.
  await visit.page.getByRole("application").focus();
  await keyboard.press("5");
  await keyboard.press("ArrowDown");
  await edits(visit, () => keyboard.press("Enter"));
  await keyboard.press("Escape");
  await keyboard.press("Enter");
  await visit.page.locator("section[aria-label=Inspector] h2").waitFor();
  await keyboard.press("4");
  await edits(visit, () => keyboard.press("Shift+ArrowLeft"));
  await keyboard.press(" ");
  await visit.button("Pause").waitFor();
});

test("on a phone everything fits, a tap inspects or feeds, and a pinch only zooms", async () => {
  await using visit = await Visit.to(`${address}#scenario=ocean/origins`, phone);
  const { page } = visit;
  await visit.pause();
  await page.touchscreen.tap(180, 260);
  await page.locator("section[aria-label=Inspector] h2").waitFor();
  for (const panel of ["Species", "Chronicle", "Charts", "Settings"]) {
    await visit.button(panel).tap();
    const strays = await page
      .locator("button:visible, select:visible")
      .evaluateAll((all) =>
        all
          .filter((it) => it.getBoundingClientRect().right > innerWidth)
          .map((it) => it.textContent),
      );
    assert.deepEqual(strays, []);
  }
  await visit.button("Put the panel away").tap();
  await visit.button("Feed").tap();
  await edits(visit, () => page.touchscreen.tap(180, 260));

  const view = await watchTheView(visit);
  await visit.button("Zoom in").tap();
  await visit.until(async () => !Number.isNaN((await view()).width));
  const before = await view();
  const fingers = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", gap: number) =>
    fingers.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [-gap, gap].map((x, id) => ({ x: 180 + x, y: 260, id })),
    });
  await touch("touchStart", 30);
  for (const gap of [50, 70, 90]) await touch("touchMove", gap);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await visit.until(async () => (await view()).width < 0.4 * before.width);
  assert.equal((await visit.ask("status", {})).edits, 1);
});

test("in the garden a drag turns the camera, and a click plants", async () => {
  await using visit = await Visit.to(`${address}#scenario=garden/twins`);
  await visit.pause();
  await visit.button("Plant").click();
  await visit.until(async () => (await visit.picture()).length > 20_000);
  await edits(visit, () => visit.page.mouse.click(320, 330));
  await visit.button("Look").click();
  const before = await visit.picture();
  await visit.page.getByRole("application").press("ArrowLeft");
  await visit.until(async () => (await visit.picture()) !== before);
});
