import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePolled } from "../components/hooks";
import { figure, shortFigure } from "../components/numbers";
import { engine } from "../engine/client";
import type { ChartLines, Point, WorldDescription } from "../engine/protocol";

/** Okabe and Ito's colours, which the colour-blind can tell apart. */
const colours = [
  "#56b4e9",
  "#e69f00",
  "#009e73",
  "#f0e442",
  "#cc79a7",
  "#d55e00",
  "#0072b2",
  "#bbbbbb",
];
const plot = { left: 40, right: 316, top: 8, bottom: 150 };

/** To a number whose half is round too. */
function roundedUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((it) => it * power >= value) ?? 10);
}

function Plot({ lines, unit }: ChartLines): JSX.Element {
  const points = lines.flatMap((line) => line.points);
  const [first, last] = [
    Math.min(...points.map(({ x }) => x)),
    Math.max(...points.map(({ x }) => x)),
  ];
  if (!(last > first))
    return <p class="muted">The chart appears once the world has run a little.</p>;
  const low = Math.min(0, ...points.map(({ y }) => y));
  const high = roundedUp(Math.max(...points.map(({ y }) => y), 0) || 1);
  const across = (x: number) =>
    plot.left + ((x - first) / (last - first)) * (plot.right - plot.left);
  const up = (y: number) => plot.bottom - ((y - low) / (high - low)) * (plot.bottom - plot.top);
  const place = ({ x, y }: Point) => `${across(x).toFixed(1)},${up(y).toFixed(1)}`;
  return (
    <>
      <svg class="chart" viewBox="0 0 320 172" role="img" aria-label={`${unit}, by step`}>
        {[low, (low + high) / 2, high].map((level) => (
          <g key={level}>
            <line x1={plot.left} x2={plot.right} y1={up(level)} y2={up(level)} />
            <text x={plot.left - 5} y={up(level) + 4} text-anchor="end">
              {shortFigure(level)}
            </text>
          </g>
        ))}
        <text x={plot.left} y="167">
          step {figure(first)}
        </text>
        <text x={plot.right} y="167" text-anchor="end">
          {figure(last)}
        </text>
        {lines.map((line, at) => (
          <polyline
            key={at}
            stroke={colours[at % colours.length]}
            points={line.points.map(place).join(" ")}
          />
        ))}
      </svg>
      <ul class="key">
        {lines.map(({ label, points: line }, at) => (
          <li key={label}>
            <i class="dot" style={{ background: colours[at % colours.length] }} />
            {label} <b>{figure(line.at(-1)?.y ?? 0)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Chart({ titles, first }: { titles: string[]; first: number }): JSX.Element {
  const [index, setIndex] = useState(first);
  const chart = usePolled(() => engine.ask("chart", { index }), 1000, [index]);
  return (
    <figure>
      <figcaption>
        <select
          aria-label="Chart"
          onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
        >
          {titles.map((title, at) => (
            <option key={title} selected={at === index}>
              {title}
            </option>
          ))}
        </select>
        <span class="muted">{chart?.unit}</span>
      </figcaption>
      {chart && <Plot {...chart} />}
    </figure>
  );
}

export function ChartsPanel({ world }: { world: WorldDescription }): JSX.Element {
  return (
    <>
      {world.charts.slice(0, 2).map((_, at) => (
        <Chart key={at} titles={world.charts} first={at} />
      ))}
    </>
  );
}
