import { Fragment, type JSX } from "preact";
import { embeddedText } from "../engine/embedded";
import { Dialog, type DialogProps } from "./Dialog";

const controls = [
  ["Look inside", "Click or tap a creature, or press Enter for the one nearest the middle."],
  [
    "Move about",
    "Drag, or use the arrow keys. While you hold a tool, drag with two fingers or the right button.",
  ],
  ["Zoom", "Scroll, pinch, or press + and −. Home shows the whole world."],
  ["Pause", "Press Space."],
  ["Choose a tool", "Press 1 to 6. Escape puts it down."],
  ["Use a tool by keys", "Enter uses it at the middle, and Shift with an arrow draws."],
  ["Release a creature", "Drop its card or its genome on the world."],
];

export function HelpDialog({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="About Biotope" onClose={onClose}>
      <p>
        Biotope is an artificial-life laboratory. Nothing here is animated. In the ocean each cell
        runs its own small program of DNA, and passes it on with mistakes. Swimming, hunting and
        many-celled bodies all evolve from that.
      </p>
      <p>
        It all runs on your own device. Left alone, a world has the same future everywhere, bit for
        bit, so whoever you share it with sees what you see. The garden does so only in the same
        version of this page.
      </p>
      <dl class="facts">
        {controls.map(([what, how]) => (
          <Fragment key={what}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </Fragment>
        ))}
      </dl>
      <details>
        <summary>Licences</summary>
        <pre class="licences">{embeddedText("licences")}</pre>
      </details>
    </Dialog>
  );
}
