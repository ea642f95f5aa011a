export type Child = Node | string | null | undefined | false;
type Tags = HTMLElementTagNameMap;

/** `spec` is a tag and its classes, as "div.row". Strings become text, never markup: names come from users' files. */
export function el<K extends keyof Tags>(
  spec: K | `${K}.${string}`,
  properties: Partial<Tags[K]> = {},
  ...children: Child[]
): Tags[K] {
  const [tag, ...classes] = spec.split(".");
  const element = Object.assign(document.createElement(tag as K), properties);
  element.classList.add(...classes);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  if (children.length > 0 || element.firstChild)
    element.replaceChildren(...(children.filter((child) => !!child) as Node[]));
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Each is a path in a box of 16 by 16. */
const ICONS = {
  add: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  start: "M4 3v10M13 3L6 8l7 5z",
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
  file: "M4 2h5l3 3v9H4zM9 2v3h3",
};
export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function button(label: string, onclick: () => unknown, title = ""): HTMLButtonElement {
  return el("button", { type: "button", title, onclick: () => void onclick() }, label);
}

export function iconButton(name: Icon, label: string, action: () => unknown): HTMLButtonElement {
  const onclick = (event: Event) => {
    // Inside a summary, a click would also fold it.
    event.preventDefault();
    action();
  };
  return el("button.icon", { type: "button", title: label, ariaLabel: label, onclick }, icon(name));
}

/** A button that stays pressed. */
export function toggle(label: string, on: boolean, change: (on: boolean) => void, title = ""): HTMLButtonElement {
  const element = button(label, () => change(press(element, element.ariaPressed !== "true")), title);
  press(element, on);
  return element;
}

export function press(element: HTMLElement, on: boolean): boolean {
  element.ariaPressed = String(on);
  return on;
}

/** Options are values, or pairs of a value and its label. */
export function select(label: string, options: (string | [string, string])[], change: (value: string) => void) {
  const items = options.map((option) =>
    typeof option === "string" ? new Option(option, option) : new Option(option[1], option[0]),
  );
  const element: HTMLSelectElement = el(
    "select",
    { ariaLabel: label, onchange: () => change(element.value) },
    ...items,
  );
  return element;
}

export const isTyping = (event: Event): boolean =>
  event.target instanceof Element && event.target.matches("input[type=text], input[type=search], textarea");

/** Calls `move` while the pointer that went down stays down. */
export function drag(start: PointerEvent, move: (event: PointerEvent) => void): void {
  const element = start.currentTarget as HTMLElement;
  element.setPointerCapture(start.pointerId);
  element.addEventListener("pointermove", move);
  element.addEventListener("lostpointercapture", () => element.removeEventListener("pointermove", move), {
    once: true,
  });
}
