// The rows of fields that hold one value.
import type { Json } from "../../src/index.js";
import type { Field } from "../engine/catalogue.js";
import { namesOf, type NamedKind } from "../model/subject.js";
import { freshSheet, INK, stroke } from "../ui/canvas.js";
import { byId, el, fill, select, type Child } from "../ui/dom.js";
import { spaced, type Form } from "./form.js";
import { numberControl, vectorControl } from "./numbers.js";

const VECTORS = ["point", "offset", "direction", "extent", "per_axis"];

function describe(field: Field): string {
  const unit = field.unit ? ` ${field.unit}` : "";
  const { min, max = Infinity } = field;
  const range = min !== undefined && min > -1e6 && (max >= 1e6 ? `at least ${min}${unit}` : `${min} to ${max}${unit}`);
  const usual = field.default !== undefined && field.default !== "" && `default ${JSON.stringify(field.default)}`;
  return [range, usual].filter(Boolean).join(" · ");
}

/** Shows the field's help under the inspector while the element has the pointer or the focus. */
export function explain(element: HTMLElement, field: Pick<Field, "name" | "help"> & Partial<Field>): HTMLElement {
  const show = () =>
    fill(
      byId("help"),
      el("b", {}, field.name),
      " ",
      field.help,
      el("small", {}, field.kind && describe(field as Field)),
    );
  element.addEventListener("pointerenter", show);
  element.addEventListener("focusin", show);
  return element;
}

export function row(label: Child, ...controls: Child[]): HTMLElement {
  return el("div.row", {}, el("span.label", {}, label), el("div.controls", {}, ...controls));
}

export function choiceControl(form: Form, path: string, options: (string | [string, string])[]): HTMLSelectElement {
  const control = select(path, options, (value) => form.set(path, value || null));
  form.onRefresh(() => (control.value = (form.get(path) as string | null) ?? ""));
  return control;
}

export function checkbox(form: Form, path: string, toValue = (on: boolean): Json => on): HTMLInputElement {
  const input = el("input", { type: "checkbox", ariaLabel: path });
  input.onchange = () => form.set(path, toValue(input.checked));
  form.onRefresh(() => (input.checked = Boolean(form.get(path))));
  return input;
}

function curvePreview(form: Form, field: Field, path: string): HTMLElement {
  const canvas = el("canvas.curve");
  form.onRefresh(() => {
    const sheet = freshSheet(canvas);
    const curve = field.choices?.indexOf(form.get(path) as string) ?? 0;
    const y = (t: number) => sheet.height * (0.85 - 0.7 * form.session.engine.ease(curve, t));
    stroke(
      sheet,
      Array.from({ length: 41 }, (_, i) => [(sheet.width * i) / 40, y(i / 40)]),
      INK.accent,
      1.5,
    );
  });
  return canvas;
}

function nameControl(form: Form, field: Field, path: string): HTMLElement {
  if (field.default === "any") return choiceControl(form, path, ["any", ...namesOf(form.session.world, "camera")]);
  const input = el("input", { type: "text", ariaLabel: path, spellcheck: false });
  input.onchange = () => form.set(path, input.value);
  form.showIn(input, () => form.get(path) as string);
  return input;
}

export function plainControls(form: Form, field: Field, path: string): HTMLElement[] {
  if (field.kind === "bool") return [checkbox(form, path)];
  if (field.kind === "name") return [nameControl(form, field, path)];
  if (field.kind === "reference") {
    const names = (field.kinds ?? []).flatMap((kind) => namesOf(form.session.world, kind as NamedKind));
    return [choiceControl(form, path, [["", "none"], ...names])];
  }
  if (field.choices) {
    const control = choiceControl(
      form,
      path,
      field.choices.map((choice) => [choice, spaced(choice)]),
    );
    return field.kind === "curve" ? [control, curvePreview(form, field, path)] : [control];
  }
  return VECTORS.includes(field.kind) ? vectorControl(form, field, path) : numberControl(form, field, path);
}

/** Its label is lit while the value is not the default. Double-clicking it goes back to that. */
export function plainRow(form: Form, field: Field, path: string): HTMLElement {
  const unit = VECTORS.includes(field.kind) && field.unit && el("small", {}, ` ${form.unitOf(field)}`);
  const label = el("span", { title: field.help ?? "" }, spaced(field.name), unit);
  const [parent] = /^.*(?=\.)/.exec(path) ?? [""];
  const written = () => form.session.object(form.subject).get(parent, { omitDefaults: true });
  form.onRefresh(() => {
    const members = written();
    label.className = typeof members === "object" && members !== null && field.name in members ? "changed" : "";
  });
  label.ondblclick = () => form.edit(path, (object) => object.set(path, inScene(form, field)));
  return explain(row(label, ...plainControls(form, field, path)), field);
}

/** A field's default, in the scene's axes and units. */
function inScene(form: Form, field: Field): Json {
  const usual = field.default ?? null;
  if (typeof usual === "number") return usual * form.scaleOf(field);
  if (!Array.isArray(usual)) return usual;
  const [x, y, z] = usual as number[];
  const { space, world } = form.session;
  const parts = space
    .scenePoint({ x, y, z })
    .multiplyScalar(form.scaleOf(field) / world.unitsPerMetre)
    .toArray();
  return field.kind === "extent" || field.kind === "per_axis" ? parts.map(Math.abs) : parts;
}
