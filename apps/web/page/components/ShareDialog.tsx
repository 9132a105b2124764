import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkToTheWorld, saveWorld } from "../state/saving";
import { Dialog, type DialogProps } from "./Dialog";
import { usePolled } from "./hooks";

function LinkField({ link }: { link: string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const copy = () => void navigator.clipboard.writeText(link).then(() => setCopied(true));
  return (
    <>
      <div class="actions">
        <input
          type="text"
          class="link"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {isSecureContext && <button onClick={copy}>{isCopied ? "Copied" : "Copy the link"}</button>}
      </div>
      <p class="muted">
        A link starts this scenario from its beginning, with the same seed and settings. It holds
        nothing that you have placed or painted.
        {location.protocol === "file:" &&
          " This page is a file, so its links work only on this computer."}
      </p>
    </>
  );
}

export function ShareDialog({ onClose }: DialogProps): JSX.Element {
  const link = usePolled(linkToTheWorld, Infinity, []);
  const save = (as: "snapshot" | "page") => {
    onClose();
    void saveWorld(as);
  };
  return (
    <Dialog title="Share this world" onClose={onClose}>
      <button class="primary" onClick={() => save("page")}>
        Save as a web page
      </button>
      <p class="muted">
        One file that opens offline in any browser, and goes on living from this very moment.
      </p>
      <button onClick={() => save("snapshot")}>Save a snapshot</button>
      <p class="muted">
        A smaller file of the same moment, which this page and the Biotope program can open.
      </p>
      {link && <LinkField link={link} />}
      {link === null && (
        <p class="muted">This world has no link, since no built-in scenario starts it.</p>
      )}
    </Dialog>
  );
}
