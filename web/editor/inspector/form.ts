import type { Json, WorldObject } from "../../src/index.js";
import type { Field } from "../engine/catalogue.js";
import type { Session } from "../model/session.js";
import type { Subject } from "../model/subject.js";
import { attempt } from "../ui/messages.js";

/** What the controls of one object share: the way to its values, and the list of things to keep up to date. */
export class Form {
  constructor(
    readonly session: Session,
    readonly subject: Subject,
    private readonly refreshers: (() => void)[],
    /** The sections that the user has folded or unfolded. */
    readonly folds: Map<string, boolean>,
  ) {}

  /** The same form, about another object. */
  about(subject: Subject): Form {
    return new Form(this.session, subject, this.refreshers, this.folds);
  }

  get(path: string): Json {
    return this.session.object(this.subject).get(path);
  }

  /** The members of what is at the path, even where that is a shared profile. */
  gather(path: string, fields: readonly Field[]): Json {
    return Object.fromEntries(fields.map(({ name }) => [name, this.get(join(path, name))]));
  }

  set(path: string, value: Json, gesture?: object): void {
    this.edit(path, (object) => object.set(path, value), gesture);
  }

  /** After a refusal, the controls go back to the values that hold. */
  edit(path: string, apply: (object: WorldObject) => void, gesture?: object): void {
    if (!attempt(() => this.session.edit({ subject: this.subject, path, apply }, gesture))) this.refresh();
  }

  refresh(): void {
    for (const refresh of this.refreshers) refresh();
  }

  /** It is called once the controls are on the page, and after every change. */
  onRefresh(refresh: () => void): void {
    this.refreshers.push(refresh);
  }

  /** Keeps a text box up to date, but never over what is being typed. */
  showIn(input: HTMLInputElement, text: () => string): void {
    let typing = false;
    input.addEventListener("input", () => (typing = true));
    for (const end of ["change", "blur"]) input.addEventListener(end, () => (typing = false), { capture: true });
    this.onRefresh(() => typing || (input.value = text()));
  }

  /** The tables give lengths in metres, and the form shows the scene's units. */
  scaleOf(field: Field): number {
    return ["length", "point", "offset", "extent"].includes(field.kind) ? this.session.world.unitsPerMetre : 1;
  }

  unitOf(field: Field): string {
    const unit = field.unit?.replace("deg", "°") ?? "";
    return this.scaleOf(field) === 1 ? unit : unit.replace(/^m/, "u");
  }
}

export const join = (path: string, name: string): string => (path ? `${path}.${name}` : name);
export const spaced = (name: string): string => name.replaceAll("_", " ");
