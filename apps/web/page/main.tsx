import { render } from "preact";
import { App } from "./components/App";
import { type Engine, engine } from "./engine/client";
import { attempt } from "./state/notices";
import { openAddress, openFiles, startKeeping } from "./state/opening";
import { startWatching } from "./state/world";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/panels.css";

declare global {
  /** For the browser's console, and for tests. */
  var biotope: Engine;
}
globalThis.biotope = engine;

document.getElementById("loading")?.remove();
render(
  <App />,
  document.body.appendChild(Object.assign(document.createElement("div"), { id: "app" })),
);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void openFiles([...(event.dataTransfer?.files ?? [])]);
});
startWatching();
startKeeping();
void attempt("Biotope cannot start. It needs a browser from 2023 or later.", () =>
  engine.ask("pace", { stepsASecond: 0 }),
).then(
  (hasStarted) =>
    hasStarted &&
    attempt(
      "The world in this page could not be opened. Choose another under Worlds.",
      openAddress,
    ),
);
