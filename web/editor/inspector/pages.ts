// What the inspector shows for each kind of object.
import { named, profileTypeOf, type Field } from "../engine/catalogue.js";
import { sceneOf, withScene, isObject } from "../files/project.js";
import { writeFile } from "../files/write.js";
import { duplicateObject, removeObject, renameObject, rigOf } from "../model/objects.js";
import { isNamed } from "../model/subject.js";
import { button, el, icon, iconButton, select, type Child } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { attempt } from "../ui/messages.js";
import { fieldRows } from "./fields.js";
import type { Form } from "./form.js";
import { numberBox } from "./numbers.js";
import { row } from "./plain.js";
import { profileBody } from "./profiles.js";
import { section } from "./sections.js";

const CAMERA_FIRST = ["priority", "target", "lens"];
const CAMERA_STAGES = ["body", "aim", "additives"];

export function heading({ session, subject }: Form): Child[] {
  if (!isNamed(subject)) {
    const title =
      { settings: "Scene and blends", view: `View ${subject.name}` }[subject.kind as string] ?? subject.name;
    return [icon(subject.kind === "profile" ? "file" : subject.kind), el("span.name", {}, title)];
  }
  const name = el("input.name", { type: "text", value: subject.name, ariaLabel: "Name", spellcheck: false });
  name.onchange = () => attempt(() => renameObject(session, subject, name.value)) || (name.value = subject.name);
  const saveRig = () => download(writeFile(`${subject.name}.camrig`, rigOf(session, subject)));
  return [
    icon(subject.kind),
    name,
    subject.kind === "camera" &&
      button("Save rig", () => attempt(saveRig), "This camera as a .camrig file, for a game"),
    iconButton("copy", "Duplicate", () => attempt(() => duplicateObject(session, subject))),
    iconButton("close", "Delete", () => attempt(() => removeObject(session, subject))),
  ];
}

function cameraPage(form: Form, fields: Field[]): Child[] {
  const rows = (names: string[]) =>
    fieldRows(
      form,
      names.map((name) => named(fields, name)),
      "",
    );
  const rest = fields.filter(({ name }) => ![...CAMERA_FIRST, ...CAMERA_STAGES].includes(name));
  const more = section(
    form,
    "more",
    form.get("body") === null,
    [el("span.title", {}, "placement and more")],
    fieldRows(form, rest, ""),
  );
  return [...rows(CAMERA_FIRST), more, ...rows(CAMERA_STAGES)];
}

/** The scene's own keys are no object's fields. */
function sceneRows(form: Form): Child[] {
  const { session } = form;
  const scene = () => sceneOf(session.project);
  const level = () =>
    (isObject(scene().level) ? (scene().level as object) : { file: scene().level }) as {
      axes?: string;
      scale?: number;
    };
  const change = (keys: object, gesture?: object) => {
    const project = withScene(session.project, (copy) => Object.assign(copy, keys));
    if (!attempt(() => session.replace(project, form.subject, gesture))) form.refresh();
  };
  const number = (label: string, unit: string, step: number, get: () => number, keys: (value: number) => object) =>
    row(
      label,
      numberBox(form, {
        label,
        unit,
        step,
        min: step,
        max: 1e6,
        get,
        set: (value, gesture) => change(keys(value), gesture),
      }),
    );
  const duration = number(
    "duration",
    "s",
    0.1,
    () => scene().duration as number,
    (value) => ({ duration: value }),
  );
  if (!scene().level) return [duration];
  const conventions = named(named(session.engine.catalogue.scene, "level").fields, "axes").choices ?? [];
  const axes = select("level axes", conventions, (value) => change({ level: { ...level(), axes: value } }));
  form.onRefresh(() => (axes.value = level().axes ?? "y_up"));
  const scale = number(
    "level scale",
    "m",
    0.001,
    () => level().scale ?? 1,
    (value) => ({ level: { ...level(), scale: value } }),
  );
  return [duration, row("level axes", axes), scale];
}

export function page(form: Form): Child[] {
  const { catalogue } = form.session.engine;
  const { kind, name } = form.subject;
  const profile = kind === "profile" && profileTypeOf(catalogue, name);
  if (profile) return profileBody(form, profile, "");
  const { fields } = named(catalogue.objects, kind);
  if (kind === "camera") return cameraPage(form, fields);
  return [...(kind === "settings" ? sceneRows(form) : []), ...fieldRows(form, fields, "")];
}
