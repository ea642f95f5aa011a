import { useRef } from "preact/hooks";
import type { Field } from "../engine/catalogue.js";
import { rounded } from "../files/values.js";
import { roundUp } from "../ui/canvas.js";
import { Button, Checkbox, TextBox } from "../ui/controls.js";
import { drag } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";
import { scaleOf, unitOf, type FieldProps, type Form } from "./form.js";

/** How far a slider goes, for a field whose true range is too wide to drag across. */
const USUAL_REACH: Record<string, number> = { s: 2, m: 10, deg: 180, "deg/s": 360, "m/s": 50, Hz: 10, mm: 200 };

const ALL_LAYERS = 2 ** 32 - 1;

export interface Binding {
  label: string;
  unit: string;
  value: number;
  /** What one pixel of a drag adds. */
  step: number;
  min?: number;
  max?: number;
  set: (value: number, gesture?: object) => unknown;
}

const snapped = (value: number, step: number) => rounded(Math.round(value / step) * step, 9);
/** A whole number keeps every digit. */
const shown = (value: number) => String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));

/** With a point or a comma. */
export function parseNumber(label: string, text: string): number {
  const value = Number(text.trim().replace(/^(-?\d*),(?!\d{3}$)(\d+)$/, "$1.$2") || NaN);
  if (!Number.isFinite(value)) throw new Error(`${label}: "${text}" is not a number`);
  return value;
}

/** A box to type in. Dragging its unit changes it, and so do the up and down keys. */
export function NumberBox({ label, unit, value, step, min = -Infinity, max = Infinity, set }: Binding) {
  const latest = useRef(set);
  latest.current = set;
  const limited = (wanted: number) => Math.min(Math.max(snapped(wanted, step), min), max);
  const grip = (start: PointerEvent) =>
    drag(start, (event) => attempt(() => latest.current(limited(value + (event.x - start.x) * step), start)));
  return (
    <span class="number">
      <TextBox
        label={label}
        value={shown(value)}
        onCommit={(text) => set(parseNumber(label, text))}
        onStep={(size) => set(limited(value + size * step), latest)}
      />
      <span class="unit" title="Drag to change" onPointerDown={grip}>
        {unit}
      </span>
    </span>
  );
}

function sliderRange(form: Form, field: Field): [number, number] {
  const { min = -Infinity, max = Infinity } = field;
  if (max - min <= (field.unit === "deg" ? 360 : 32)) return [min * scaleOf(form, field), max * scaleOf(form, field)];
  const usual = Math.abs(typeof field.default === "number" ? field.default : 0);
  const plain = field.kind === "int" || field.min === undefined ? 100 : 2;
  const reach = Math.max(USUAL_REACH[field.unit ?? ""] ?? plain, (field.unit === "s" ? 5 : 2) * usual);
  return [Math.max(min, -reach) * scaleOf(form, field), Math.min(max, reach) * scaleOf(form, field)];
}

function Slider({ label, value, step, set, range: [low, high] }: Binding & { range: [number, number] }) {
  const gesture = useRef({});
  return (
    <input
      type="range"
      aria-label={`${label} slider`}
      tabIndex={-1}
      min={Math.ceil(low / step) * step}
      max={high}
      step={step}
      value={value}
      onPointerDown={() => (gesture.current = {})}
      onInput={({ currentTarget }) => attempt(() => set(Number(currentTarget.value), gesture.current))}
      // The keys go back to the character.
      onPointerUp={({ currentTarget }) => currentTarget.blur()}
    />
  );
}

export function NumberControl({ form, field, path }: FieldProps) {
  const range = sliderRange(form, field);
  const isWhole = field.kind === "int" || field.kind === "collider";
  const binding: Binding = {
    label: path,
    unit: unitOf(form, field),
    value: (form.get(path) ?? 0) as number,
    step: isWhole ? 1 : 10 ** Math.floor(Math.log10(roundUp((range[1] - range[0]) / 200) * 1.001)),
    min: (field.min ?? -Infinity) * scaleOf(form, field),
    max: (field.max ?? Infinity) * scaleOf(form, field),
    set: (value, gesture) => form.set(path, value, gesture),
  };
  return (
    <>
      {field.kind !== "collider" && <Slider {...binding} range={range} />}
      <NumberBox {...binding} />
    </>
  );
}

/** Also for an action's list of numbers, whose parts have no names. */
export function VectorControl({ form, field, path }: FieldProps) {
  const parts = (form.get(path) ?? [0, 0, 0]) as number[];
  const limits = field.element ?? field;
  return (
    <>
      {parts.map((value, axis) => (
        <NumberBox
          label={field.element ? `${path}[${axis}]` : `${path}.${"xyz"[axis]}`}
          unit={field.element ? "" : "xyz"[axis]}
          value={value}
          step={0.02 * scaleOf(form, field)}
          min={field.kind === "extent" ? 0 : (limits.min ?? -Infinity) * scaleOf(form, field)}
          max={(limits.max ?? Infinity) * scaleOf(form, field)}
          set={(part, gesture) => form.set(path, parts.with(axis, part), gesture)}
        />
      ))}
    </>
  );
}

/** One box to tick for each layer, from bit 0. */
export function MaskControl({ form, path }: FieldProps) {
  const mask = form.get(path) as number;
  const isAll = mask === ALL_LAYERS;
  return (
    <>
      <div class="layers">
        {Array.from({ length: 32 }, (_, bit) => (
          <Checkbox
            label={`${path} layer ${bit}`}
            on={((mask >>> bit) & 1) === 1}
            onChange={() => form.set(path, (mask ^ (1 << bit)) >>> 0)}
          />
        ))}
      </div>
      <Button label={`${path}: ${isAll ? "no" : "all"} layers`} onClick={() => form.set(path, isAll ? 0 : ALL_LAYERS)}>
        {isAll ? "None" : "All"}
      </Button>
    </>
  );
}
