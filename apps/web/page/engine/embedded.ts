// The files that the page carries inside it, each as base64 in an element of its own.

const untouchedPage = document.documentElement.cloneNode(true) as HTMLElement;

export function embeddedText(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function embeddedFile(id: string): Uint8Array<ArrayBuffer> {
  let letters;
  try {
    letters = atob(embeddedText(id));
  } catch {
    throw new Error("this page's file is damaged or cut short. Ask for it again.");
  }
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** This very page, with another world in it. */
export async function pageWith(snapshot: Blob): Promise<Blob> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(snapshot);
  });
  const address = reader.result as string;
  const page = untouchedPage.cloneNode(true) as HTMLElement;
  page.querySelector("#world")?.replaceChildren(address.slice(address.indexOf(",") + 1));
  return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}
