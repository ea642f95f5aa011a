import type { JsonObject } from "../../src/index.js";
import { named } from "../engine/catalogue.js";
import { namesOf } from "../model/subject.js";
import { brief, freshSheet, INK, stroke, write } from "../ui/canvas.js";
import { el } from "../ui/dom.js";
import { join, type Form } from "./form.js";
import type { ProfileEditor } from "./profiles.js";

/** More would not fit. The list below the table reaches them all. */
const MAX_CAMERAS = 5;
const MAX_CURVES = 6;

const entriesOf = (form: Form, path: string) => form.get(join(path, "entries")) as JsonObject[];

/** Each blend's progress over time. */
function curves(form: Form, path: string, names: string[]): HTMLElement {
  const canvas = el("canvas");
  form.onRefresh(() => {
    const sheet = freshSheet(canvas);
    const usual = form.get(join(path, "default")) as JsonObject | null;
    const blends = [...(usual ? [usual] : []), ...entriesOf(form, path)].slice(0, MAX_CURVES);
    const longest = Math.max(...blends.map((blend) => blend.time as number), 0.1);
    const [x, y] = [
      (t: number) => 8 + ((sheet.width - 16) * t) / longest,
      (p: number) => sheet.height * (0.82 - 0.68 * p),
    ];
    for (const level of [0, 1])
      stroke(
        sheet,
        [
          [0, y(level)],
          [sheet.width, y(level)],
        ],
        INK.grid,
      );
    blends.forEach((blend, i) => {
      const progress = (t: number) => form.session.engine.ease(names.indexOf(blend.curve as string), t);
      const points = Array.from(
        { length: 61 },
        (_, k) => [x(((blend.time as number) * k) / 60), y(progress(k / 60))] as const,
      );
      stroke(sheet, points, INK.series[i], 2);
      const label = blend === usual ? "default" : `${blend.from as string} → ${blend.to as string}`;
      write(sheet, label, sheet.width - 8, y(0) - 10 - 13 * i, INK.series[i], "right");
    });
    write(
      sheet,
      blends.length ? `${brief(longest)} s` : "Cameras cut.",
      sheet.width - 8,
      sheet.height - 9,
      INK.dim,
      "right",
    );
  });
  return el("div.plot.blend", {}, canvas);
}

/** Clicking it opens the pair's entry, and makes one if there is none. */
function cell(form: Form, path: string, from: string, to: string): HTMLElement {
  if (from === to && from !== "any") return el("td");
  const find = () => entriesOf(form, path).findIndex((entry) => entry.from === from && entry.to === to);
  const control = el("button", { ariaLabel: `Blend from ${from} to ${to}` });
  control.onclick = () => {
    form.folds.set(`${form.subject.kind}/${join(path, "entries")}`, true);
    if (find() < 0)
      form.set(`${join(path, "entries")}[+]`, { ...(form.get(join(path, "default")) as JsonObject), from, to });
    const input = document.querySelector<HTMLElement>(`[aria-label="${join(path, "entries")}[${find()}].time"]`);
    for (let part = input?.closest("details"); part; part = part.parentElement?.closest("details")) part.open = true;
    input?.focus();
  };
  form.onRefresh(() => {
    const time = entriesOf(form, path)[find()]?.time as number | undefined;
    control.textContent = time === undefined ? "+" : time === 0 ? "cut" : `${brief(time)} s`;
    control.className = time === undefined ? "" : "changed";
  });
  return el("td", {}, control);
}

export const blendEditor: ProfileEditor = (form, type, path) => {
  const cameras = ["any", ...namesOf(form.session.world, "camera").slice(0, MAX_CAMERAS)];
  const heading = (name: string) => el("th", { title: name }, name);
  const rows = cameras.map((from) => el("tr", {}, heading(from), ...cameras.map((to) => cell(form, path, from, to))));
  const table = el("table.matrix", {}, el("tr", {}, heading("from \\ to"), ...cameras.map(heading)), ...rows);
  const names = named(named(type.fields, "default").fields ?? [], "curve").choices ?? [];
  return el("div", {}, curves(form, path, names), table);
};
