// The way from the inspector's controls to the values that they show.
import type { Json, JsonObject } from "../../src/index.js";
import type { Field } from "../engine/catalogue.js";
import { getField, removeField } from "../engine/fields.js";
import { withScene } from "../files/project.js";
import { stepsOf, valueAt } from "../files/values.js";
import { hasLength } from "../model/axes.js";
import { defaultOf } from "../model/items.js";
import type { Session } from "../model/session.js";
import type { Subject } from "../model/subject.js";

/** What the inspector gives all its forms. */
export interface Desk {
  session: Session;
  /** The sections that the user has folded or unfolded. */
  folds: Map<string, boolean>;
  refresh(): void;
  explain(field: Pick<Field, "name" | "help"> & Partial<Field>, file?: string): void;
  saveFile(path: string): Promise<void>;
  keyFrom(source: "overview" | "game"): void;
}

export interface Form {
  desk: Desk;
  subject: Subject;
  /** The file that most edits go to. */
  file: string;
  fileOf(path: string): string;
  get(path: string): Json;
  isDefault(path: string): boolean;
  set(path: string, value: Json, gesture?: object): void;
  remove(path: string): void;
}

/** The fields of one object of the world, as they are now. */
export function objectForm(desk: Desk, subject: Subject): Form {
  const { session } = desk;
  const [fields, terse] = [false, true].map((omits) => getField(session.object(subject), "", { terse: omits }));
  const owners = session.owners(subject);
  return {
    desk,
    subject,
    file: owners.main,
    fileOf: (path) => owners.of(path, fields),
    get(path) {
      const value = valueAt(fields, stepsOf(path));
      // A profile that is given by name has members too.
      return value === undefined ? session.get(subject, path) : value;
    },
    isDefault: (path) => valueAt(terse, stepsOf(path)) === undefined,
    set: (path, value, gesture) => session.set(subject, path, value, gesture),
    remove: (path) => session.edit({ subject, apply: (object) => removeField(object, path) }),
  };
}

/** A part of the scene that is no object of the world, such as an action. `write` gives it a changed copy. */
export function writtenForm(
  desk: Desk,
  subject: Subject,
  fields: Field[],
  part: JsonObject,
  write: (scene: JsonObject, part: JsonObject) => void,
): Form {
  const { session } = desk;
  const { scene } = session.project;
  const set = (path: string, value: Json, gesture?: object) => {
    const changed = { ...part, [path]: value };
    if (value === null && path !== "target" && path !== "value") delete changed[path];
    session.replace(
      withScene(session.project, (copy) => write(copy, changed)),
      { gesture },
    );
  };
  const usual = (path: string) =>
    defaultOf(session, fields.find(({ name }) => name === path) ?? { name: path, kind: "name" });
  return {
    desk,
    subject,
    file: scene,
    fileOf: () => scene,
    get: (path) => part[path] ?? usual(path),
    isDefault: (path) => !(path in part),
    set,
    remove: (path) => set(path, null),
  };
}

/** The members of what is at the path, even where that is a shared profile. */
export function gather(form: Form, path: string, fields: readonly Field[]): JsonObject {
  return Object.fromEntries(fields.map(({ name }) => [name, form.get(join(path, name))]));
}

/** The tables give lengths in metres, and a form shows the scene's units. */
export const scaleOf = ({ desk }: Form, field: Field): number =>
  hasLength(field) ? desk.session.world.unitsPerMetre : 1;

export function unitOf(form: Form, field: Field): string {
  const unit = field.unit?.replace("deg", "°") ?? "";
  return scaleOf(form, field) === 1 ? unit : unit.replace(/^m/, "u");
}

export const unfold = ({ desk, subject }: Form, key: string): unknown => desk.folds.set(`${subject.kind}/${key}`, true);
export const join = (path: string, name: string): string => (path ? `${path}.${name}` : name);
export const spaced = (name: string): string => name.replaceAll("_", " ");

export interface FieldProps {
  form: Form;
  field: Field;
  path: string;
}
