import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { usePolled } from "../components/hooks";
import { IconButton } from "../components/icons";
import { figure } from "../components/numbers";
import { engine } from "../engine/client";
import type { Species } from "../engine/protocol";
import { choose, isRunning, shownSpecies, speed, spotlight } from "../state/world";
import { Creature, Picture, usePortrait } from "./Creature";
import { Facts } from "./InspectorPanel";

const titleOf = (species: Species) => species.nickname || species.name;

function Row({ species, most }: { species: Species; most: number }): JSX.Element {
  // Flat out, rare species come and go faster than they can be grown.
  const isFleeting = speed.value === null && isRunning.value && species.living < 10;
  const portrait = usePortrait(isFleeting ? "0" : species.genome, species.name, "thumbnail");
  const diet = species.diet && species.living > 0 ? `diet: ${species.diet}` : "";
  return (
    <button
      class={species.living > 0 ? "species" : "species gone"}
      onClick={() => (shownSpecies.value = species.name)}
    >
      <Picture portrait={portrait} colour={species.colour} />
      <span>
        <strong>{titleOf(species)}</strong>
        <span class="muted">{[diet, species.remark].filter(Boolean).join(" · ")}</span>
        <i
          class="bar"
          style={{ width: `${(100 * species.living) / most}%`, background: species.colour }}
        />
      </span>
      <b>{figure(species.living)}</b>
    </button>
  );
}

function Details({ species }: { species: Species }): JSX.Element {
  const portrait = usePortrait(species.genome, species.name, "species");
  const isLit = spotlight.value === species.id;
  const facts = [
    { name: "full name", value: species.nickname && species.name },
    { name: "living", value: figure(species.living) },
    { name: "age", value: `${figure(species.age)} steps` },
    { name: "diet", value: species.diet },
    { name: species.living > 0 ? "a tenth or more show" : "fate", value: species.remark },
    { name: "has lately killed", value: species.victims },
  ];
  return (
    <>
      <h2>
        <IconButton icon="back" label="All species" onClick={() => (shownSpecies.value = null)} />
        {titleOf(species)}
      </h2>
      <div class="actions">
        <button
          class="primary"
          disabled={!species.canBeFound}
          onClick={() => void choose({ species: species.name })}
        >
          Follow one
        </button>
        <button aria-pressed={isLit} onClick={() => (spotlight.value = isLit ? "0" : species.id)}>
          Dim the others
        </button>
      </div>
      {portrait && <Creature portrait={portrait} />}
      <Facts facts={facts.filter(({ value }) => value !== "")} />
      {portrait && (
        <details>
          <summary>Its genome</summary>
          <pre>{portrait.specimen.text}</pre>
        </details>
      )}
    </>
  );
}

export function SpeciesPanel(): JSX.Element {
  const latest = usePolled(() => engine.ask("species", {}), 1000, []);
  const isPointedAt = useRef(false);
  const listed = useRef<Species[]>([]);
  if (latest === undefined) return <></>;
  const renewed = (old: Species) =>
    latest.find(({ name }) => name === old.name) ?? { ...old, canBeFound: false };
  const chosen = [...listed.current.map(renewed), ...latest].find(
    ({ name }) => name === shownSpecies.value,
  );
  if (chosen) return <Details species={chosen} />;
  // Rows keep their places under the mouse, or a click would land on another species.
  listed.current = isPointedAt.current ? listed.current.map(renewed) : latest;
  const most = Math.max(1, ...listed.current.map(({ living }) => living));
  return (
    <div
      onPointerMove={(event) => (isPointedAt.current = event.pointerType === "mouse")}
      onPointerLeave={() => (isPointedAt.current = false)}
      onClick={() => (isPointedAt.current = false)}
    >
      {shownSpecies.value !== null && (
        <p class="muted">{shownSpecies.value} has died out, or has become too rare to list.</p>
      )}
      {spotlight.value !== "0" && (
        <div class="actions">
          <button onClick={() => (spotlight.value = "0")}>Show all species again</button>
        </div>
      )}
      {latest.length === 0 && <p class="muted">There are no species here.</p>}
      {listed.current.map((species) => (
        <Row key={species.name} species={species} most={most} />
      ))}
    </div>
  );
}
