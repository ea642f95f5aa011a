import { el, type Child } from "../ui/dom.js";
import type { Form } from "./form.js";

/** A part that folds. It remembers that by `key`. */
export function section(form: Form, key: string, open: boolean, head: Child[], body: Child[]): HTMLDetailsElement {
  const name = `${form.subject.kind}/${key}`;
  const details = el("details", { open: form.folds.get(name) ?? open }, el("summary", {}, ...head));
  details.append(el("div.body", {}, ...body));
  details.ontoggle = () => {
    if (details.open === (form.folds.get(name) ?? open)) return;
    form.folds.set(name, details.open);
    // A canvas has no size while it is folded away.
    form.refresh();
  };
  return details;
}
