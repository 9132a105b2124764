import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { WorldDescription } from "../engine/protocol";
import { openFiles } from "../state/opening";
import { listenForGestures } from "../view/gestures";
import { WorldView } from "../view/world_view";
import { IconButton } from "./icons";

const zoomForAButton = 1.8;

export function WorldCanvas({ world }: { world: WorldDescription }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<WorldView>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const shown = new WorldView(canvas.current, world);
    const listening = new AbortController();
    view.current = shown;
    listenForGestures(shown, listening.signal);
    canvas.current.focus({ focusVisible: false } as FocusOptions);
    return () => {
      listening.abort();
      shown.close();
    };
  }, [world]);
  const drop = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    const at = view.current?.placeAt({ x: event.offsetX, y: event.offsetY });
    void openFiles([...(event.dataTransfer?.files ?? [])], at);
  };
  return (
    <div class="world">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="The world. Arrow keys move about, and Enter chooses."
        onDrop={drop}
      />
      <div class="zoom">
        <IconButton
          icon="plus"
          label="Zoom in"
          onClick={() => view.current?.zoom(zoomForAButton)}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          onClick={() => view.current?.zoom(1 / zoomForAButton)}
        />
        <IconButton
          icon="fit"
          label="Show the whole world"
          onClick={() => view.current?.showAll()}
        />
      </div>
    </div>
  );
}
