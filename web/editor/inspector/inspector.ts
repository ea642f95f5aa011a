import { profileTypeOf } from "../engine/catalogue.js";
import type { Session } from "../model/session.js";
import type { Subject } from "../model/subject.js";
import { byId, el, fill } from "../ui/dom.js";
import { Form } from "./form.js";
import { heading, page } from "./pages.js";

/** The selected object's fields, built from the library's field tables. */
export class Inspector {
  private readonly head = el("header");
  private readonly body = el("div.form");
  private readonly folds = new Map<string, boolean>();
  private form: Form;
  private shape = "";
  /** A control that is being dragged must not be replaced. */
  private held = false;

  constructor(private readonly session: Session) {
    byId("inspector").prepend(this.head, this.body);
    this.body.addEventListener("pointerdown", () => (this.held = true), { capture: true });
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => {
        if (this.held) setTimeout(() => this.update(false));
        this.held = false;
      });
    }
    // A menu that opens takes the pointer, and its release is never seen.
    this.body.addEventListener("change", () => (this.held = false), { capture: true });
    session.listen(({ kind }) => this.update(kind === "opened"));
    new ResizeObserver(() => this.form.refresh()).observe(this.body);
    this.form = this.rebuild();
  }

  private update(force: boolean): void {
    const isAnother =
      this.form.subject.kind !== this.session.selection.kind || this.form.subject.name !== this.session.selection.name;
    if (force || isAnother || (!this.held && this.shapeNow() !== this.shape)) this.form = this.rebuild();
    else this.form.refresh();
    if (isAnother) this.body.scrollTop = 0;
  }

  /** Everything that decides which controls there are: all but the numbers and the ticks. */
  private shapeNow(): string {
    const { session } = this;
    const { files } = session.project;
    const profiles = [...files.keys()].filter((name) => profileTypeOf(session.engine.catalogue, name));
    const subjects = [session.selection, ...profiles.map((name): Subject => ({ kind: "profile", name }))];
    const names = (["camera", "entity", "group"] as const).map((kind) =>
      session.world.list(kind).map(({ name }) => name),
    );
    const values = subjects.map((subject) => session.object(subject).get());
    return JSON.stringify([[...files.keys()], names, values], (_, value: unknown) =>
      typeof value === "number" || typeof value === "boolean" ? 0 : value,
    );
  }

  private rebuild(): Form {
    const focused = this.body.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
    const { scrollTop } = this.body;
    const form = new Form(this.session, this.session.selection, [], this.folds);
    this.shape = this.shapeNow();
    fill(this.head, ...heading(form));
    fill(this.body, ...page(form));
    form.refresh();
    this.body.scrollTop = scrollTop;
    if (focused) this.body.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
    return form;
  }
}
