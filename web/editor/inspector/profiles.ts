import type { JsonObject } from "../../src/index.js";
import { named, profileTypeOf, type Field, type ProfileType } from "../engine/catalogue.js";
import { freeName, isObject } from "../files/project.js";
import { writeFile } from "../files/write.js";
import { el, iconButton, select } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { blendEditor } from "./blend-editor.js";
import { fieldRows } from "./fields.js";
import { spaced, type Form } from "./form.js";
import { noiseEditor } from "./noise-editor.js";
import { orbitEditor } from "./orbit-editor.js";
import { explain, row } from "./plain.js";

export type ProfileEditor = (form: Form, type: ProfileType, path: string) => HTMLElement;

const EDITORS: Partial<Record<string, ProfileEditor>> = { orbit: orbitEditor, noise: noiseEditor, blend: blendEditor };
/** No file or preset has this name. */
const OWN = "/own";

export function profileBody(form: Form, type: ProfileType, path: string): HTMLElement[] {
  const editor = EDITORS[type.name]?.(form, type, path);
  return [...(editor ? [editor] : []), ...fieldRows(form, type.fields, path)];
}

function saveProfile(form: Form, type: ProfileType, path: string): void {
  const { world } = form.session;
  const name = freeName(form.subject.name || "blends", form.session.project.files.keys(), type.extension);
  const profile = world.createProfile(type.name as "orbit", name, form.gather(path, type.fields) as JsonObject);
  download(writeFile(name, profile.save()));
  profile.destroy();
}

/** A preset, a file of the project, or values of its own. An edit to a file's profile goes to that file. */
export function profileField(form: Form, field: Field, path: string): HTMLElement {
  const { catalogue } = form.session.engine;
  const type = named(catalogue.profiles, field.profile ?? "");
  const files = [...form.session.project.files.keys()].filter((name) => profileTypeOf(catalogue, name) === type);
  const value = form.get(path);
  const presets = type.presets.map((name): [string, string] => [name, spaced(name)]);
  const source = select(path, [["", "none"], [OWN, "custom"], ...presets, ...files], (chosen) => {
    form.set(path, chosen !== OWN ? chosen || null : value === null ? {} : form.gather(path, type.fields));
  });
  source.value = isObject(value) ? OWN : ((value as string | null) ?? "");
  const isFile = typeof value === "string" && files.includes(value);
  const save = iconButton("save", `Save ${path} as a ${type.extension} file`, () => saveProfile(form, type, path));
  const head = explain(row(spaced(field.name), source, value !== null && !isFile && save), field);
  if (value === null) return head;
  const body = isFile
    ? profileBody(form.about({ kind: "profile", name: value }), type, "")
    : profileBody(form, type, path);
  return el("div.profile", {}, head, ...body);
}
