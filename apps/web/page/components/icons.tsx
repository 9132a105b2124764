import type { JSX } from "preact";

const paths = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  worlds: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0",
  look: "M5 3l14 8-6 2-2 6z",
  bubbles:
    "M3 16a4 4 0 1 0 8 0 4 4 0 1 0-8 0M14 15a3 3 0 1 0 6 0 3 3 0 1 0-6 0M9.5 6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  spiral: "M12 12a2 2 0 0 1 3 2 4 4 0 0 1-7 1 6 6 0 0 1 3-9 8 8 0 0 1 9 9M4 13a9 9 0 0 0 9 8",
  rock: "M2 20l4-10 4 3 4-9 5 6 3 10z",
  cell: "M10 9a5 5 0 1 0 10 0 5 5 0 1 0-10 0M11 13c-7 0-1 7-9 8",
  eraser: "M9 20h12M9 20l-5-5L15 4l6 6-10 10M9 10l6 6",
  wall: "M5 5h14v14H5",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  sprout: "M12 21V11M12 14c-5 0-7-3-7-7 5 0 7 3 7 7M12 11c0-5 3-7 8-7 0 5-3 7-8 7",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button class="plain" title={props.label} aria-label={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}
