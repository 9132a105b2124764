import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Panels } from "../panels/Panels";
import { notice } from "../state/notices";
import * as state from "../state/world";
import { Gallery } from "./Gallery";
import { HelpDialog } from "./HelpDialog";
import { Icon, IconButton } from "./icons";
import { Legend } from "./Legend";
import { figure } from "./numbers";
import { ShareDialog } from "./ShareDialog";
import { Toolbar, toolsOf } from "./Toolbar";
import { WorldCanvas } from "./WorldCanvas";

const dialogs = { gallery: Gallery, share: ShareDialog, help: HelpDialog };

function StatusLine(): JSX.Element {
  const now = state.status.value;
  const rate = state.measuredSpeed.value;
  const showsRate = state.isRunning.value && state.speed.value !== 1 && rate > 0;
  return (
    <p class="status">
      {now && (
        <span>
          step <b>{figure(now.step)}</b>
        </span>
      )}
      {now?.headline.map(
        ({ name, value }) =>
          value !== null && (
            <span key={name} class="figure">
              {name.replaceAll("_", " ")} <b>{figure(value)}</b>
            </span>
          ),
      )}
      {showsRate && (
        <span class="figure">
          <b>{figure(Math.round(rate))}</b> steps a second
        </span>
      )}
    </p>
  );
}

function NoticeBox(): JSX.Element {
  const shown = notice.value;
  const close = () => (notice.value = null);
  const isError = shown?.cause !== undefined;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={isError ? "notice error" : "notice"} role={isError ? "alert" : "status"}>
          <p>
            {shown.text}
            {isError && <span class="cause">{shown.cause}</span>}
          </p>
          {shown.action && (
            <button
              onClick={() => {
                close();
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={close} />
        </div>
      )}
    </div>
  );
}

/** The keys that work wherever the focus is, unless a control there has a use for them. */
function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, dialog"))
    return;
  const tool = state.world.value && toolsOf(state.world.value)[Number(event.key) - 1];
  if (tool) state.brush.value = tool.index;
  if (event.key === "Escape") state.brush.value = null;
  if (event.key === " " && !target.closest("button, summary")) {
    event.preventDefault();
    state.isRunning.value = !state.isRunning.value;
  }
}

export function App(): JSX.Element {
  const [dialog, setDialog] = useState<keyof typeof dialogs | null>(null);
  useEffect(() => addEventListener("keydown", onKey), []);
  const world = state.world.value;
  // The browser's Back button may change the world under a dialog.
  useEffect(() => addEventListener("popstate", () => setDialog(null)), []);
  const OpenDialog = dialog && dialogs[dialog];
  return (
    <>
      <header class="top">
        <h1>Biotope</h1>
        <div class="subject">
          <strong>{world?.name}</strong>
          <StatusLine />
        </div>
        <button onClick={() => setDialog("gallery")}>
          <Icon name="worlds" />
          Worlds
        </button>
        <button disabled={!world} onClick={() => setDialog("share")}>
          <Icon name="share" />
          Share
        </button>
        <IconButton icon="help" label="Help" onClick={() => setDialog("help")} />
      </header>
      <main>
        {world ? <WorldCanvas world={world} /> : <div class="world" />}
        {(state.isOpening.value || (!world && !notice.value)) && <p class="opening">Opening…</p>}
        <NoticeBox />
        {world && <Toolbar world={world} />}
        {world && state.hasLegend.value && <Legend world={world} />}
      </main>
      {world && <Panels key={world} world={world} />}
      {OpenDialog && <OpenDialog onClose={() => setDialog(null)} />}
    </>
  );
}
