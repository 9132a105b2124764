import type { JSX } from "preact";
import { figure } from "../components/numbers";
import type { ChronicleEntry } from "../engine/protocol";
import { chronicle, panel, shownSpecies } from "../state/world";

function Entry({ entry }: { entry: ChronicleEntry }): JSX.Element {
  const show = () => {
    shownSpecies.value = entry.species;
    panel.value = "Species";
  };
  return (
    <button
      class={entry.isAFirst ? "entry first" : "entry"}
      disabled={entry.species === ""}
      onClick={show}
    >
      <i class="dot" style={{ background: entry.colour }} />
      <span>
        <span class="muted">step {figure(entry.step)}</span>
        {entry.text}
      </span>
    </button>
  );
}

export function ChroniclePanel(): JSX.Element {
  const entries = chronicle.value;
  return (
    <>
      <p class="muted">
        {entries.length > 0
          ? "These are the firsts and turning points of this world, the latest on top."
          : "Nothing new has happened yet. Firsts and turning points will appear here, and sooner at a higher speed."}
      </p>
      {entries.map((entry, at) => <Entry key={at} entry={entry} />).reverse()}
    </>
  );
}
