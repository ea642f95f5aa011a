import type { Field } from "../engine/catalogue.js";
import { rounded } from "../model/objects.js";
import { roundUp } from "../ui/canvas.js";
import { drag, el } from "../ui/dom.js";
import { showError } from "../ui/messages.js";
import type { Form } from "./form.js";

/** How far a slider goes, for a field whose true range is too wide to drag across. */
const USUAL_REACH: Record<string, number> = { s: 2, m: 10, deg: 180, "deg/s": 360, "m/s": 50, Hz: 10, mm: 200 };

export interface Binding {
  label: string;
  unit: string;
  /** What one pixel of a drag adds. */
  step: number;
  min: number;
  max: number;
  get(): number;
  set(value: number, gesture?: object): void;
}

const snapped = (value: number, step: number) => rounded(Math.round(value / step) * step, 9);

/** A box to type in. Dragging its unit changes it, and so do the up and down keys. */
export function numberBox(form: Form, binding: Binding): HTMLElement {
  const { label, unit, step, min, max } = binding;
  const limited = (value: number) => Math.min(Math.max(snapped(value, step), min), max);
  const input = el("input", { type: "text", inputMode: "decimal", ariaLabel: label, spellcheck: false });
  input.onchange = () => {
    const value = Number(input.value.trim() || NaN);
    if (Number.isFinite(value)) return binding.set(value);
    showError(`${label}: "${input.value}" is not a number`);
    form.refresh();
  };
  input.onkeydown = (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction) binding.set(limited(binding.get() + direction * step * (event.shiftKey ? 10 : 1)), input);
  };
  const grip = el("span.unit", { title: "Drag to change" }, unit);
  grip.onpointerdown = (start) => {
    const from = binding.get();
    drag(start, (event) => binding.set(limited(from + (event.x - start.x) * step), start));
  };
  form.showIn(input, () => String(Number(binding.get().toPrecision(7))));
  return el("span.number", {}, input, grip);
}

function sliderRange(form: Form, field: Field): [number, number] {
  const { min = -Infinity, max = Infinity } = field;
  if (max - min <= (field.unit === "deg" ? 360 : 32)) return [min * form.scaleOf(field), max * form.scaleOf(field)];
  const usual = Math.abs(typeof field.default === "number" ? field.default : 0);
  const plain = field.kind === "int" || field.min === undefined ? 100 : 2;
  const reach = Math.max(USUAL_REACH[field.unit ?? ""] ?? plain, (field.unit === "s" ? 5 : 2) * usual);
  return [Math.max(min, -reach) * form.scaleOf(field), Math.min(max, reach) * form.scaleOf(field)];
}

function slider(form: Form, binding: Binding, [low, high]: [number, number]): HTMLElement {
  const { step } = binding;
  const range = { min: String(Math.ceil(low / step) * step), max: String(high), step: String(step) };
  const input = el("input", { type: "range", ariaLabel: `${binding.label} slider`, tabIndex: -1, ...range });
  let gesture = {};
  input.onpointerdown = () => (gesture = {});
  input.oninput = () => binding.set(Number(input.value), gesture);
  // The keys go back to the character.
  input.onpointerup = () => input.blur();
  form.onRefresh(() => (input.value = String(binding.get())));
  return input;
}

export function numberControl(form: Form, field: Field, path: string): HTMLElement[] {
  const range = sliderRange(form, field);
  const isWhole = ["int", "mask", "collider"].includes(field.kind);
  const binding: Binding = {
    label: path,
    unit: form.unitOf(field),
    step: isWhole ? 1 : 10 ** Math.floor(Math.log10(roundUp((range[1] - range[0]) / 200) * 1.001)),
    min: (field.min ?? -Infinity) * form.scaleOf(field),
    max: (field.max ?? Infinity) * form.scaleOf(field),
    get: () => form.get(path) as number,
    set: (value, gesture) => form.set(path, value, gesture),
  };
  const box = numberBox(form, binding);
  return field.kind === "mask" || field.kind === "collider" ? [box] : [slider(form, binding, range), box];
}

export function vectorControl(form: Form, field: Field, path: string): HTMLElement[] {
  const parts = () => form.get(path) as number[];
  return parts().map((_, axis) =>
    numberBox(form, {
      label: `${path}.${"xyz"[axis]}`,
      unit: "xyz"[axis],
      step: 0.02 * form.scaleOf(field),
      min: field.kind === "extent" ? 0 : (field.min ?? -Infinity),
      max: (field.max ?? Infinity) * form.scaleOf(field),
      get: () => parts()[axis],
      set: (value, gesture) => form.set(path, parts().with(axis, value), gesture),
    }),
  );
}
