import { render } from "preact";
import type { Field } from "../engine/catalogue.js";
import type { Session } from "../model/session.js";
import { isNamed, namesOf } from "../model/subject.js";
import { byId } from "../ui/dom.js";
import type { Desk } from "./form.js";
import { Heading, Page } from "./pages.js";
import { Destination } from "./sections.js";

const HINT = "Point at a field to see its help. Double-click its name to go back to the default.";

function describe(field: Partial<Field>): string {
  if (field.kind === "mask") return "layers 0 to 31, eight to a row";
  const unit = field.unit ? ` ${field.unit}` : "";
  const { min, max = Infinity } = field;
  const range = min !== undefined && min > -1e6 && (max >= 1e6 ? `at least ${min}${unit}` : `${min} to ${max}${unit}`);
  const usual = ![undefined, null, ""].includes(field.default as string) && `default ${JSON.stringify(field.default)}`;
  return [range, usual].filter(Boolean).join(" · ");
}

const explain: Desk["explain"] = (field, file) =>
  render(
    <>
      <b>{field.name}</b> {field.help}
      <small>{[describe(field), file && `goes to ${file}`].filter(Boolean).join(" · ")}</small>
    </>,
    byId("help"),
  );

/** The selected object's fields, built from the library's field tables and brought up to date in place. */
export function mountInspector(session: Session, services: Pick<Desk, "saveFile" | "keyFrom">): void {
  const refresh = () => {
    const subject = session.selection;
    // A renamed object keeps its controls, so that the click which ends the typing still finds its button.
    const key = `${subject.kind} ${isNamed(subject) ? namesOf(session.world, subject.kind).indexOf(subject.name) : subject.name}`;
    render(
      <>
        <Heading desk={desk} subject={subject} />
        <Destination file={session.owners(subject).main} />
        <div class="form" key={key}>
          <Page desk={desk} subject={subject} />
        </div>
      </>,
      byId("fields"),
    );
  };
  const desk: Desk = { session, folds: new Map(), refresh, explain, ...services };
  const hint = () => explain({ name: "", help: HINT });
  hint();
  session.listen(({ kind }) => (kind === "selected" || kind === "opened") && hint());
  session.listen(refresh);
  new ResizeObserver(refresh).observe(byId("inspector"));
  refresh();
}
