import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  const names = (Object.keys(panels) as PanelName[]).filter(
    (it) => world.hasSpecies || !["Species", "Chronicle"].includes(it),
  );
  const usual = world.hasSpecies ? "Species" : "Charts";
  const name = panel.value ?? (wideScreen.matches ? usual : null);
  const Panel = name && panels[name];
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollTo(0, 0);
    // The button that led here has gone, and the keyboard's focus with it.
    if (document.activeElement === document.body) section.current?.focus();
  }, [name, shownSpecies.value]);
  const open = (clicked: PanelName) => {
    shownSpecies.value = null;
    panel.value = clicked === name && !wideScreen.matches ? null : clicked;
  };
  return (
    <aside class={name ? "open" : ""}>
      <nav>
        {names.map((each) => (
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
        <section ref={section} tabIndex={-1} aria-label={name}>
          <Panel world={world} />
        </section>
      )}
    </aside>
  );
}
