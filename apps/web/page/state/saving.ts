// The ways in which a world or a creature leaves the page.
import { engine } from "../engine/client";
import { pageWith } from "../engine/embedded";
import type { Specimen } from "../engine/protocol";
import { fragmentOf } from "./links";
import { attempt } from "./notices";
import { portraitEngine } from "./portraits";

function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveWorld(as: "snapshot" | "page"): Promise<boolean> {
  return attempt("The world was not saved.", async () => {
    const { name, step, bytes } = await engine.ask("save", {});
    const snapshot = new Blob([bytes], { type: "application/octet-stream" });
    if (as === "page") download(await pageWith(snapshot), `${name}-step-${step}.html`);
    else download(snapshot, `${name}-step-${step}.biotope`);
  });
}

export function saveCard(specimen: Specimen): Promise<boolean> {
  return attempt("The card was not saved.", async () => {
    const { name, bytes } = await portraitEngine.ask("card", specimen);
    download(new Blob([bytes], { type: "image/png" }), `${name}.png`);
  });
}

/** Null for a world that no built-in scenario and settings can start. */
export async function linkToTheWorld(): Promise<string | null> {
  const start = await engine.ask("link", {});
  return start && new URL(fragmentOf(start), location.href).href;
}
