import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { engine } from "../engine/client";
import type { Brush, WorldDescription } from "../engine/protocol";
import * as state from "../state/world";
import { usePolled } from "./hooks";
import { Icon, IconButton, type IconName } from "./icons";
import { ParameterControl } from "./ParameterControl";

/** The page offers these few of the brushes that the worlds declare, each under a verb. */
const offered: [brush: string, verb: string, icon: IconName][] = [
  ["Bubbles", "Feed", "bubbles"],
  ["Stir", "Stir", "spiral"],
  ["Rock", "Rock", "rock"],
  ["Cells", "Release", "cell"],
  ["Plant", "Plant", "sprout"],
  ["Obstacle", "Wall", "wall"],
  ["Target", "Target", "target"],
  ["Beasts", "Release", "cell"],
  ["Erase", "Erase", "eraser"],
];

const speeds: [string, number | null][] = [
  ["¼×", 0.25],
  ["1×", 1],
  ["4×", 4],
  ["16×", 16],
  ["Flat out", null],
];

export function toolsOf(
  world: WorldDescription,
): { index: number | null; verb: string; icon: IconName }[] {
  const brushes = offered.map(([name, verb, icon]) => ({
    index: world.brushes.findIndex((brush) => brush.name === name),
    verb,
    icon,
  }));
  return [
    { index: null, verb: "Look", icon: "look" },
    ...brushes.filter(({ index }) => index >= 0),
  ];
}

function GenomeChoice(): JSX.Element {
  const all = state.genomes.value;
  const pick = (name: string) => all.filter((it) => it.name === name).forEach(state.offerGenome);
  return (
    <label title={all[0]?.note}>
      genome
      <select value={all[0]?.name} onChange={(event) => pick(event.currentTarget.value)}>
        {all
          .map(({ name }) => name)
          .sort()
          .map((name) => (
            <option key={name}>{name}</option>
          ))}
      </select>
    </label>
  );
}

function SpeciesChoice(): JSX.Element {
  const all = usePolled(() => engine.ask("species", {}), Infinity, []);
  useEffect(() => {
    state.brushSpecies.value ||= all?.[0]?.name ?? "";
  }, [all]);
  return (
    <label>
      species
      <select
        value={state.brushSpecies.value}
        onChange={(event) => (state.brushSpecies.value = event.currentTarget.value)}
      >
        {all?.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function BrushOptions({ brush, index }: { brush: Brush; index: number }): JSX.Element {
  const all = state.brushOptions.value;
  const change = (key: string, value: string) => {
    state.brushOptions.value = all.map((values, at) =>
      at === index ? { ...values, [key]: value } : values,
    );
  };
  const note = brush.subject === "genome" ? state.genomes.value[0]?.note : undefined;
  return (
    <div class="options">
      <p>
        <strong>{brush.label}.</strong> {note ?? brush.hint}
      </p>
      {brush.subject === "genome" && <GenomeChoice />}
      {brush.subject === "species" && <SpeciesChoice />}
      <details>
        <summary>Options</summary>
        {brush.options.map((option) => (
          <ParameterControl
            key={option.key}
            parameter={option}
            value={all[index]?.[option.key] ?? ""}
            onChange={(value) => change(option.key, value)}
          />
        ))}
      </details>
    </div>
  );
}

export function Toolbar({ world }: { world: WorldDescription }): JSX.Element {
  const { isRunning, speed, brush } = state;
  const held = world.brushes[brush.value ?? -1];
  const tools = toolsOf(world);
  return (
    <div class="toolbar">
      {held && <BrushOptions brush={held} index={brush.value ?? 0} />}
      <div class="buttons">
        <IconButton
          icon={isRunning.value ? "pause" : "play"}
          label={isRunning.value ? "Pause" : "Play"}
          onClick={() => (isRunning.value = !isRunning.value)}
        />
        <select
          aria-label="Speed"
          title="Speed"
          onChange={(event) =>
            (speed.value = speeds[event.currentTarget.selectedIndex]?.[1] ?? null)
          }
        >
          {speeds.map(([label, times]) => (
            <option key={label} selected={times === speed.value}>
              {label}
            </option>
          ))}
        </select>
        {tools.length > 1 &&
          tools.map(({ index, verb, icon }) => (
            <button
              key={verb}
              class="tool"
              aria-pressed={brush.value === index}
              onClick={() => (brush.value = index)}
            >
              <Icon name={icon} />
              {verb}
            </button>
          ))}
      </div>
    </div>
  );
}
