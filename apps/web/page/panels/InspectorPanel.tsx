import { Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { usePolled } from "../components/hooks";
import { figure } from "../components/numbers";
import { engine } from "../engine/client";
import type { Inspection, InspectionTable } from "../engine/protocol";
import { choices, follows } from "../state/world";
import { Creature, usePortrait } from "./Creature";

export function Facts({ facts }: Pick<Inspection, "facts">): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(({ name, value }, at) => (
        <Fragment key={at}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Table({ table }: { table: InspectionTable }): JSX.Element {
  return (
    <details>
      <summary>{table.title}</summary>
      <div class="scrolling">
        <table class={table.isCode ? "code" : ""}>
          <thead>
            <tr>
              {table.columns.map((column, at) => (
                <th key={at}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(({ cells, tone }, row) => (
              <tr key={row} class={tone}>
                {cells.map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

function Chosen(): JSX.Element {
  const finding = usePolled(() => engine.ask("inspect", {}), 300, []);
  // Its last state stays on show, since that tells more than its corpse does.
  const lastAlive = useRef<Inspection>(null);
  if (finding?.inspection && !(finding.death && lastAlive.current))
    lastAlive.current = finding.inspection;
  const shown = lastAlive.current;
  const portrait = usePortrait(shown?.genome ?? "0", shown?.species ?? "", "creature");
  if (finding === undefined) return <></>;
  if (finding === null)
    return <p class="muted">Click or tap anything in the world to look inside it.</p>;
  const { death, inspection } = finding;
  return (
    <>
      <h2>
        {shown?.title}
        <button
          disabled={!inspection}
          aria-pressed={follows.value}
          onClick={() => (follows.value = !follows.value)}
        >
          Follow
        </button>
      </h2>
      {death && (
        <p class="death">
          Died at step {figure(death.step)}. {death.cause}
        </p>
      )}
      {!death && !inspection && <p class="death">It is no longer there.</p>}
      {portrait && <Creature portrait={portrait} />}
      {shown?.gauges.map(({ name, share, text }) => (
        <div key={name} class="gauge">
          <span class="muted">{name}</span>
          <span>{text}</span>
          <meter aria-label={name} value={share} />
        </div>
      ))}
      {shown && <Facts facts={shown.facts} />}
      {shown?.tables.map((table, at) => (
        <Table key={at} table={table} />
      ))}
    </>
  );
}

export function InspectorPanel(): JSX.Element {
  return <Chosen key={choices.value} />;
}
