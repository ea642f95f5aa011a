import type { ComponentChildren } from "preact";
import type { Field } from "../engine/catalogue.js";
import type { Form } from "./form.js";

interface SectionProps {
  form: Form;
  /** By this it remembers whether it is folded. */
  name: string;
  open?: boolean;
  head: ComponentChildren;
  /** Called only while it is unfolded. */
  body: () => ComponentChildren;
  phase?: string;
}

/** A part that folds. With a `phase` it is a stage's card. */
export function Section({ form: { desk, subject }, name, open = false, head, body, phase }: SectionProps) {
  const key = `${subject.kind}/${name}`;
  const isOpen = desk.folds.get(key) ?? open;
  const toggle = (event: MouseEvent) => {
    if ((event.target as Element).closest("button, input") || event.defaultPrevented) return;
    event.preventDefault();
    desk.folds.set(key, !isOpen);
    desk.refresh();
  };
  return (
    <details open={isOpen} class={phase && "card"} data-phase={phase}>
      <summary onClick={toggle}>{head}</summary>
      {isOpen && <div class="body">{body()}</div>}
    </details>
  );
}

/** Spread on an element, it shows the field's help while that has the pointer or the focus. */
export function explaining(form: Form, field: Pick<Field, "name" | "help"> & Partial<Field>, path: string) {
  const show = () => form.desk.explain(field, form.fileOf(path));
  return { onPointerEnter: show, onFocusIn: show };
}

export function Row({ label, children, ...events }: { label: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="row" {...events}>
      <span class="label">{label}</span>
      <div class="controls">{children}</div>
    </div>
  );
}

export const Destination = ({ file }: { file: string }) => (
  <p class="destination">
    Edits go to <b>{file}</b>
  </p>
);
