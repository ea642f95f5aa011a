import type { JsonObject } from "../../src/index.js";
import { named, type Field } from "../engine/catalogue.js";
import { button, el, iconButton, type Child } from "../ui/dom.js";
import { openPicker } from "../ui/picker.js";
import { fieldRows } from "./fields.js";
import { spaced, type Form } from "./form.js";
import { checkbox, explain } from "./plain.js";
import { section } from "./sections.js";

function pickStage(form: Form, title: string, phases: readonly string[], choose: (type: string) => void): void {
  const { stages } = form.session.engine.catalogue;
  const offered = phases.flatMap((phase) => stages.filter((stage) => stage.phase === phase));
  const chosen = (name: string) => {
    form.folds.set(`${form.subject.kind}/${name}`, true);
    choose(name);
  };
  openPicker(
    title,
    offered.map(({ name, help, phase }) => ({ name, help, group: phase, choose: () => chosen(name) })),
  );
}

function stageCard(form: Form, path: string, actions: Child[]): HTMLElement {
  const type = named(form.session.engine.catalogue.stages, (form.get(path) as JsonObject).type as string);
  const title = explain(el("span.title", {}, spaced(type.name)), type);
  const head = [el("span.phase", {}, type.phase), title, ...actions, checkbox(form, `${path}.enabled`)];
  // The profile is what most shapes such a stage, and whom it follows is seldom changed.
  const rank = ({ kind, name }: Field) => (kind === "profile" ? 0 : /^(target_|group$|socket$)/.test(name) ? 2 : 1);
  const fields = type.fields.filter(({ name }) => name !== "enabled").sort((a, b) => rank(a) - rank(b));
  const card = section(form, type.name, type.phase === "body", head, fieldRows(form, fields, path));
  card.className = "card";
  card.dataset.phase = type.phase;
  return card;
}

/** A body or an aim. */
export function stageSlot(form: Form, field: Field, path: string): HTMLElement {
  const pick = () => pickStage(form, `Choose the ${field.name}`, field.phases ?? [], (type) => form.set(path, type));
  if (form.get(path) === null) return explain(el("div.slot", {}, button(`Add ${field.name}`, pick)), field);
  const remove = iconButton("close", `Remove ${path}`, () => form.set(path, null));
  return stageCard(form, path, [iconButton("swap", `Change ${path}`, pick), remove]);
}

export function stageList(form: Form, field: Field, path: string): HTMLElement {
  const count = (form.get(path) as unknown[]).length;
  const swap = (i: number) => {
    const stages = form.get(path) as JsonObject[];
    form.set(path, stages.with(i, stages[i + 1]).with(i + 1, stages[i]));
  };
  const cards = Array.from({ length: count }, (_, i) => {
    const at = `${path}[${i}]`;
    const up = iconButton("up", `Move ${at} up`, () => swap(i - 1));
    const down = iconButton("down", `Move ${at} down`, () => swap(i));
    [up.disabled, down.disabled] = [i === 0, i === count - 1];
    return stageCard(form, at, [
      up,
      down,
      iconButton("close", `Remove ${at}`, () => form.edit(at, (o) => o.remove(at))),
    ]);
  });
  const add = () => pickStage(form, "Add a stage", field.element?.phases ?? [], (type) => form.set(`${path}[+]`, type));
  return el("div", {}, ...cards, explain(el("div.slot", {}, button("Add stage", add)), field));
}
