// Visits the values of a document together with the fields that describe them.
import type { Json, JsonObject } from "../../src/index.js";
import { named, profileTypeOf, type Catalogue, type Field } from "../engine/catalogue.js";
import { extensionOf } from "../files/paths.js";
import { isObject, stepsOf, type Step } from "../files/values.js";
import { subjectOfAction } from "./subject.js";

/** Returns what to put in the value's place; undefined takes it out, with whatever means nothing without it. */
export type Visit = (value: Json, field: Field, steps: Step[]) => Json | undefined;

const struct = (name: string, fields: Field[]): Field => ({ name, kind: "struct", fields });
const list = (name: string, fields: Field[]): Field => ({ name, kind: "list", element: struct(name, fields) });

export class Walker {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly visit: Visit,
  ) {}

  /** A copy of a scene, a rig or a profile, as the visits have changed it. */
  document(path: string, document: JsonObject): JsonObject {
    const profile = profileTypeOf(this.catalogue, path);
    const fields = profile?.fields ?? (extensionOf(path) === ".camrig" ? this.table("camera") : this.sceneFields());
    return this.value(document, struct("", fields), []) as JsonObject;
  }

  /** The same for the fields of one object. */
  object(kind: string, fields: JsonObject): JsonObject {
    return this.value(fields, struct("", this.table(kind)), []) as JsonObject;
  }

  private table(kind: string): Field[] {
    return named(this.catalogue.objects, kind).fields;
  }

  private sceneFields(): Field[] {
    const own = (name: string) => named(this.catalogue.scene, name).fields;
    return [
      ...this.table("settings"),
      list("boxes", own("box")),
      list("entities", [...this.table("entity"), list("track", own("key"))]),
      list("groups", this.table("group")),
      list("cameras", this.table("camera")),
      list("views", this.table("view")),
      list("timeline", []),
    ];
  }

  /** An override does not say which type of stage it changes, so it may have the fields of any. */
  private members(field: Field, value: Json | undefined): Field[] {
    const { stages, profiles, actions } = this.catalogue;
    const written = isObject(value) ? value : {};
    if (field.kind === "profile") return named(profiles, field.profile ?? "").fields;
    if (field.name === "timeline") return actions.find(({ name }) => name === written.do)?.fields ?? [];
    if (field.kind !== "stage") return field.fields ?? [];
    return stages.filter(({ name }) => name === (written.type ?? name)).flatMap(({ fields }) => fields);
  }

  /** The fields that a key may stand for. It can be a whole path. */
  private follow(field: Field, holder: Json | undefined, path: string): Field[] {
    const step = (from: Field, name: Step, i: number) =>
      from.element ? [from.element] : this.members(from, i ? undefined : holder).filter((next) => next.name === name);
    return stepsOf(path).reduce((found, name, i) => found.flatMap((from) => step(from, name, i)), [field]);
  }

  private memberField(field: Field, holder: JsonObject, key: string): Field | undefined {
    const isWritten = field.name === "timeline" && holder.do === "set" && key === "value";
    const found = isWritten
      ? this.follow(struct("", this.table(subjectOfAction(holder).kind)), undefined, holder.field as string)
      : this.follow(field, holder, key);
    const value = holder[key];
    const suits = ({ element, kind }: Field) =>
      Array.isArray(value) ? element !== undefined : typeof value === "string" && kind === "reference";
    return found.find(suits) ?? found.at(0);
  }

  private value(value: Json, field: Field, steps: Step[]): Json | undefined {
    const { element } = field;
    if (element && Array.isArray(value)) {
      const items = value.map((item, i) => this.value(item, element, [...steps, i]));
      return items.filter((item) => item !== undefined);
    }
    const walked = isObject(value) ? this.map(value, field, steps) : value;
    return walked === undefined ? undefined : this.visit(walked, field, steps);
  }

  private map(value: JsonObject, field: Field, steps: Step[]): JsonObject | undefined {
    // An item of a list, such as a member, a blend, a box or an action, goes with what it names. A stage or an object stays.
    const isEntry = typeof steps.at(-1) === "number" && field.kind === "struct";
    const isObjectOfScene = steps.length === 2 && ["entities", "groups", "cameras", "views"].includes(field.name);
    const result = { ...value };
    for (const key of Object.keys(value)) {
      const member = key in result ? this.memberField(field, value, key) : undefined;
      const walked = member && this.value(value[key], member, [...steps, key]);
      if (walked !== undefined) result[key] = walked;
      if (!member || walked !== undefined) continue;
      if (isEntry && !isObjectOfScene) return undefined;
      delete result[key];
      // So does the choice that calls for it, such as a target mode of "override".
      const [chooser, choices] = member.shown_when?.split("=") ?? [];
      if (choices?.split("|").includes(result[chooser] as string)) delete result[chooser];
    }
    return result;
  }
}

/** The kinds of object that the field can name. A blend names cameras as text, since a game may create them later. */
export function kindsOf(field: Field): string[] {
  if (field.kind === "reference") return field.kinds ?? [];
  return field.kind === "name" && field.default === "any" ? ["camera"] : [];
}
