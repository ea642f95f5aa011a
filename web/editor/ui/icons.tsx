/** Each is a path in a box of 16 by 16. */
const ICONS = {
  add: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  start: "M2 3v10M8 4L4 8l4 4M13 4L9 8l4 4",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  save: "M8 2v8M5 7l3 3 3-3M3 13h10",
  copy: "M6 6h7v7H6zM3 10V3h7",
  swap: "M3 5h10l-3-3M13 11H3l3 3",
  camera: "M2 5h8v6H2zM10 7l4-2v6l-4-2",
  entity: "M8 2l5 6-5 6-5-6z",
  group: "M2 8l3-3 3 3-3 3zM8 8l3-3 3 3-3 3z",
  volume: "M8 2a6 6 0 100 12A6 6 0 008 2zM2 8c2 3 10 3 12 0",
  view: "M2 3h12v8H2zM6 14h4",
  settings: "M2 12c7 0 5-8 12-8",
  back: "M4 4v8M12 4L7 8l5 4",
  next: "M12 4v8M4 4l5 4-5 4",
  minus: "M3 8h10",
  fit: "M5 5L2 8l3 3M11 5l3 3-3 3M2 8h12",
  text: "M3 4h10M3 8h10M3 12h6",
  action: "M9 2L4 9h4l-1 5 5-7H8z",
  file: "M4 2h5l3 3v9H4zM9 2v3h3",
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
