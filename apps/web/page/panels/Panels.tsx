import type { JSX } from "preact";
import { IconButton } from "../components/icons";
import type { WorldDescription } from "../engine/protocol";
import { panel, type PanelName, shownSpecies, wideScreen } from "../state/world";
import { ChartsPanel } from "./ChartsPanel";
import { ChroniclePanel } from "./ChroniclePanel";
import { InspectorPanel } from "./InspectorPanel";
import { SettingsPanel } from "./SettingsPanel";
import { SpeciesPanel } from "./SpeciesPanel";

const panels = {
  Species: SpeciesPanel,
  Inspector: InspectorPanel,
  Chronicle: ChroniclePanel,
  Charts: ChartsPanel,
  Settings: SettingsPanel,
};

/** Beside the world on a wide screen. On a narrow one they lie below it, and can be put away. */
export function Panels({ world }: { world: WorldDescription }): JSX.Element {
  const name = panel.value ?? (wideScreen.matches ? "Species" : null);
  const Panel = name && panels[name];
  const open = (clicked: PanelName) => {
    shownSpecies.value = null;
    panel.value = clicked === name && !wideScreen.matches ? null : clicked;
  };
  return (
    <aside class={name ? "open" : ""}>
      <nav>
        {(Object.keys(panels) as PanelName[]).map((each) => (
          <button key={each} aria-pressed={each === name} onClick={() => open(each)}>
            {each}
          </button>
        ))}
        {name && (
          <IconButton
            icon="close"
            label="Put the panel away"
            onClick={() => (panel.value = null)}
          />
        )}
      </nav>
      {Panel && (
        <section key={name} aria-label={name}>
          <Panel world={world} />
        </section>
      )}
    </aside>
  );
}
