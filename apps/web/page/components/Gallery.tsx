import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { embeddedText } from "../engine/embedded";
import { openId } from "../state/keeping";
import { forget, keptWorlds } from "../state/kept_worlds";
import { openFiles, openKept, openOwnWorld, openStart } from "../state/opening";
import { Dialog, type DialogProps } from "./Dialog";
import { usePolled } from "./hooks";
import { IconButton } from "./icons";
import { figure } from "./numbers";

/** Its game is played with a panel that only the window has. */
const leftOut = "patches/player";

function Card(props: { name: string; note: string; onClick: () => void }): JSX.Element {
  const picture = embeddedText(`picture-${props.name.replace("/", "-")}`);
  return (
    <button class="card" onClick={props.onClick}>
      {picture && <img alt="" src={`data:image/webp;base64,${picture}`} />}
      <strong>{props.name}</strong>
      <span class="muted">{props.note}</span>
    </button>
  );
}

export function Gallery({ onClose }: DialogProps): JSX.Element {
  const [deleted, setDeleted] = useState(0);
  const worlds = usePolled(() => engine.ask("gallery", {}), Infinity, []) ?? [];
  const kept = (usePolled(keptWorlds, Infinity, [deleted]) ?? []).filter(({ id }) => id !== openId);
  const chooser = useRef<HTMLInputElement>(null);
  const leaveFor = (opening: Promise<boolean>) => {
    onClose();
    void opening;
  };
  const remove = (id: string) => {
    if (confirm("Delete this world for good?")) void forget(id).then(() => setDeleted(deleted + 1));
  };
  return (
    <Dialog title="Worlds" isWide onClose={onClose}>
      <div class="actions">
        <button onClick={() => chooser.current?.click()}>Open a file…</button>
        <button onClick={() => leaveFor(openOwnWorld())}>The world that this page came with</button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={(event) => leaveFor(openFiles([...(event.currentTarget.files ?? [])]))}
        />
      </div>
      <p class="muted">
        A file may be a snapshot, a scenario, a genome or a creature's card. The browser keeps the
        world that you leave.
      </p>
      {kept.length > 0 && (
        <details class="kept" open={kept.length <= 3}>
          <summary>Your worlds ({kept.length})</summary>
          {kept.map((it) => (
            <div key={it.id}>
              <button class="plain" onClick={() => leaveFor(openKept(it))}>
                <strong>{it.name}</strong>
                <span class="muted">
                  step {figure(it.step)}
                  {it.edits > 0 && ", edited"},{" "}
                  {new Date(it.time).toLocaleString([], {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                </span>
              </button>
              <IconButton icon="close" label={`Delete ${it.name}`} onClick={() => remove(it.id)} />
            </div>
          ))}
        </details>
      )}
      {worlds.map(({ name, scenarios }) => (
        <section key={name}>
          <h3>The {name}</h3>
          <div class="cards">
            {scenarios
              .filter((it) => it.name !== leftOut)
              .map(({ name: scenario, description }) => (
                <Card
                  key={scenario}
                  name={scenario}
                  note={description}
                  onClick={() => leaveFor(openStart({ scenario, seed: "1", overrides: [] }))}
                />
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
