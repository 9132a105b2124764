import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ParameterControl } from "../components/ParameterControl";
import { engine } from "../engine/client";
import type { Parameter, WorldDescription } from "../engine/protocol";
import { attempt, unchanged } from "../state/notices";
import { restart } from "../state/opening";
import { changes, colouring, hasLegend, overlays } from "../state/world";

const sectionOf = ({ key }: Parameter) =>
  key.includes(".") ? key.slice(0, key.indexOf(".")) : "general";

function Looks({ world }: { world: WorldDescription }): JSX.Element {
  const toggle = (name: string, isOn: boolean) => {
    overlays.value = [...overlays.value.filter((it) => it !== name), ...(isOn ? [name] : [])];
  };
  return (
    <div class="actions">
      <label>
        Colour by
        <select
          value={colouring.value || world.colourings[0]}
          onChange={(event) => (colouring.value = event.currentTarget.value)}
        >
          {world.colourings.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        <input
          type="checkbox"
          checked={hasLegend.value}
          onChange={(event) => (hasLegend.value = event.currentTarget.checked)}
        />
        legend
      </label>
      {world.overlays.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={overlays.value.includes(name)}
            onChange={(event) => toggle(name, event.currentTarget.checked)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}

export function SettingsPanel({ world }: { world: WorldDescription }): JSX.Element {
  const [inForce, setInForce] = useState<Record<string, string>>({});
  const [forANewWorld, setForANewWorld] = useState<Record<string, string>>({});
  const [seed, setSeed] = useState(world.seed);
  const [search, setSearch] = useState("");
  const refresh = () => engine.ask("settings", {}).then(setInForce);
  useEffect(() => {
    void refresh();
    // A scenario's events change keys too.
    const timer = setInterval(() => void refresh(), 2000);
    return () => clearInterval(timer);
  }, []);

  const change = async ({ key, isFixed }: Parameter, value: string) => {
    if (isFixed) return setForANewWorld({ ...forANewWorld, [key]: value });
    setInForce({ ...inForce, [key]: value });
    await attempt(unchanged, () => engine.ask("set", { key, value }));
    changes.value++;
    await refresh();
  };
  const words = search.toLowerCase().split(" ");
  const found = world.parameters.filter(
    ({ key, meaning, type }) =>
      type !== "file" && words.every((word) => `${key} ${meaning}`.toLowerCase().includes(word)),
  );
  const sections = (isFixed: boolean) => {
    const keys = found.filter((it) => it.isFixed === isFixed);
    return [...new Set(keys.map(sectionOf))].map((section) => (
      <details key={section} open={search !== ""}>
        <summary>{section}</summary>
        {keys
          .filter((it) => sectionOf(it) === section)
          .map((it) => (
            <ParameterControl
              key={it.key}
              isExplained
              parameter={it}
              value={forANewWorld[it.key] ?? inForce[it.key] ?? ""}
              onChange={(value) => void change(it, value)}
            />
          ))}
      </details>
    ));
  };
  const overrides = Object.entries(forANewWorld).map((entry) => entry.join("="));
  return (
    <>
      <Looks world={world} />
      <input
        type="search"
        aria-label="Search the settings"
        placeholder="Search, as in: mutation"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <h3>Laws</h3>
      <p class="muted">These change the world at once.</p>
      {sections(false)}
      <h3>A new world</h3>
      <p class="muted">
        The same seed and settings always give the same world. The settings below take effect only
        in a new one.
      </p>
      <div class="actions">
        <label>
          seed{" "}
          <input
            type="text"
            inputMode="numeric"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <button class="primary" onClick={() => void restart(seed, overrides)}>
          Start a new world
        </button>
      </div>
      {sections(true)}
    </>
  );
}
