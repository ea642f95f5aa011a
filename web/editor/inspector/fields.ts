// Builds the controls of a field table.
import type { Json } from "../../src/index.js";
import type { Field } from "../engine/catalogue.js";
import { namesOf, type NamedKind } from "../model/subject.js";
import { brief } from "../ui/canvas.js";
import { el, iconButton } from "../ui/dom.js";
import { join, spaced, type Form } from "./form.js";
import { checkbox, explain, plainControls, plainRow, row } from "./plain.js";
import { profileField } from "./profiles.js";
import { section } from "./sections.js";
import { stageList, stageSlot } from "./stages.js";

/** "shape=sphere|capsule": the sibling must have one of the values, and must apply itself. */
function applies(form: Form, field: Field, siblings: readonly Field[], path: string): boolean {
  if (!field.shown_when) return true;
  const [name, values] = field.shown_when.split("=");
  const sibling = siblings.find((other) => other.name === name);
  const value = form.get(join(path, name)) as string | number | boolean;
  return values.split("|").includes(String(value)) && (!sibling || applies(form, sibling, siblings, path));
}

export function fieldRows(form: Form, fields: readonly Field[], path: string): HTMLElement[] {
  return fields.map((field) => {
    const element = fieldElement(form, field, join(path, field.name));
    if (field.shown_when) form.onRefresh(() => (element.hidden = !applies(form, field, fields, path)));
    return element;
  });
}

/** The first numbers of a folded part. */
function glance(form: Form, { fields = [] }: Field, path: string): HTMLElement {
  const element = el("span.glance");
  form.onRefresh(() => {
    const values = fields
      .filter((field) => applies(form, field, fields, path))
      .map(({ name }) => [spaced(name), form.get(join(path, name))] as const)
      .flatMap(([name, value]) => (typeof value === "number" ? [`${name} ${brief(value)}`] : []));
    element.textContent = values.slice(0, 2).join(" · ");
  });
  return element;
}

function fieldElement(form: Form, field: Field, path: string): HTMLElement {
  const title = () => explain(el("span.title", {}, spaced(field.name)), field);
  switch (field.kind) {
    case "struct":
      return section(
        form,
        path,
        false,
        [title(), glance(form, field, path)],
        fieldRows(form, field.fields ?? [], path),
      );
    case "optional": {
      const on = checkbox(form, path, (checked) => (checked ? {} : null));
      if (form.get(path) === null) return explain(row(spaced(field.name), on), field);
      return section(form, path, true, [title(), on], fieldRows(form, field.fields ?? [], path));
    }
    case "list":
      return field.element?.kind === "stage" ? stageList(form, field, path) : listField(form, field, path, title());
    case "stage":
      return stageSlot(form, field, path);
    case "profile":
      return profileField(form, field, path);
    default:
      return plainRow(form, field, path);
  }
}

/** A copy of the last item, or else one that the library will take. */
function newItem(form: Form, element: Field, items: Json[]): Json {
  if (items.length > 0 && element.kind !== "reference") return items[items.length - 1];
  if (element.fields) {
    const required = element.fields.filter((field) => field.kind === "reference");
    return Object.fromEntries(required.map((field) => [field.name, newItem(form, field, [])]));
  }
  if (element.kind !== "reference") return element.kind === "name" ? "name" : (element.default ?? 0);
  const names = (element.kinds ?? []).flatMap((kind) => namesOf(form.session.world, kind as NamedKind));
  return names.find((name) => name !== form.subject.name && !items.includes(name)) ?? null;
}

function listField(form: Form, field: Field, path: string, title: HTMLElement): HTMLElement {
  const element = field.element as Field;
  const items = form.get(path) as Json[];
  const add = iconButton("add", `Add to ${path}`, () => {
    form.folds.set(`${form.subject.kind}/${path}`, true);
    form.set(`${path}[+]`, newItem(form, element, form.get(path) as Json[]));
  });
  const rows = items.map((_, i) => {
    const at = `${path}[${i}]`;
    const remove = iconButton("close", `Remove ${at}`, () => form.edit(at, (object) => object.remove(at)));
    if (!element.fields) return row(String(i), ...plainControls(form, element, at), remove);
    return section(form, at, true, [el("span.title", {}, String(i)), remove], fieldRows(form, element.fields, at));
  });
  const count = el("span.count", {}, items.length > 0 && String(items.length));
  return section(form, path, items.length > 0 && items.length < 4 && !element.fields, [title, count, add], rows);
}
