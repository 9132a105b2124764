// Drives the built page in Chromium, and the built program beside it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { ArgumentsOf, ReplyTo, RequestName } from "../page/engine/protocol.ts";

export const checkout = resolve(import.meta.dirname, "../../..");
export const site = join(checkout, "build/site/index.html");
export const scratch = mkdtempSync(join(tmpdir(), "biotope-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const desktop = { viewport: { width: 1000, height: 560 } };
export const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** Runs in the scratch folder, and returns what it prints. */
export function program(...args: string[]): string {
  return execFileSync(join(checkout, "build/biotope"), [...args, "-q"], {
    cwd: scratch,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export function summary(...args: string[]): { hash: string; step: number } {
  return JSON.parse(program(...args, "--json")) as { hash: string; step: number };
}

/** A plain file host, with no header but the type. Returns the address of the site. */
export async function serveTheSite(): Promise<string> {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(site));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** A browser with one page. Leaving it fails if the page has thrown, or has asked for any file. */
export class Visit implements AsyncDisposable {
  readonly page: Page;
  readonly faults: string[] = [];

  private constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (fault) => this.faults.push(fault.message));
    page.on("console", (message) => {
      if (message.type() === "error" || message.text().includes("GL_INVALID"))
        this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url()))
        this.faults.push(request.url());
    });
  }

  static async blank(options: BrowserContextOptions = desktop): Promise<Visit> {
    const executablePath =
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    // With no graphics card, WebGL must be allowed to draw on the processor.
    const browser = await chromium.launch({
      executablePath,
      args: ["--enable-unsafe-swiftshader"],
    });
    return new Visit(await (await browser.newContext(options)).newPage());
  }

  /** Resolves once a world is shown. */
  static async to(address: string, options?: BrowserContextOptions): Promise<Visit> {
    const visit = await Visit.blank(options);
    await visit.page.goto(address);
    await visit.page.locator(".status b").first().waitFor();
    return visit;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.context().browser()?.close();
    assert.deepEqual(this.faults, []);
  }

  ask<Name extends RequestName>(request: Name, args: ArgumentsOf<Name>): Promise<ReplyTo<Name>> {
    const asked: [RequestName, ArgumentsOf<RequestName>] = [request, args];
    return this.page.evaluate((it) => biotope.ask(...it), asked);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async pause(): Promise<void> {
    await this.button("Pause").click();
    await this.button("Play").waitFor();
  }

  async stepTo(step: number): Promise<string> {
    const now = await this.ask("status", {});
    await this.ask("step", { steps: step - now.step, seconds: 1e9 });
    const reached = await this.ask("hash", {});
    assert.equal(reached.step, step);
    return reached.hash;
  }

  async openFiles(...names: string[]): Promise<void> {
    await this.button("Worlds").click();
    await this.page
      .locator("input[type=file]")
      .setInputFiles(names.map((name) => resolve(scratch, name)));
  }

  async shows(name: string): Promise<void> {
    await this.page.locator(".subject strong").getByText(name, { exact: true }).waitFor();
  }

  /** Clicks the buttons in turn, and keeps the file that the last brings. */
  async download(name: string, ...buttons: string[]): Promise<string> {
    const arrival = this.page.waitForEvent("download");
    for (const button of buttons) await this.button(button).click();
    await (await arrival).saveAs(join(scratch, name));
    return join(scratch, name);
  }

  /** The pixels that the world is shown in. */
  picture(): Promise<string> {
    return this.page
      .locator(".world canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** Asks until the answer is true. */
  async until(isSo: () => Promise<boolean>): Promise<void> {
    for (let tries = 0; !(await isSo()); ++tries) {
      assert.ok(tries < 600, `It never came about that ${isSo.toString()}`);
      await this.page.waitForTimeout(100);
    }
  }
}
