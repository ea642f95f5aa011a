import type { JsonObject } from "../../src/index.js";
import { formatDocument, parseDocument } from "../files/json.js";
import { withFile } from "../files/project.js";
import type { Session } from "../model/session.js";
import { button, el } from "../ui/dom.js";
import { openDialog } from "../ui/picker.js";

/** A file's text, for what has no controls: a timeline's actions, boxes and keys. */
export function openSource(session: Session, name: string): void {
  const value = formatDocument(session.project.files.get(name) as JsonObject);
  const text = el("textarea", { value, ariaLabel: "Source", spellcheck: false, wrap: "off" });
  const fault = el("span.fault", { role: "alert" });
  const apply = () => {
    try {
      session.replace(withFile(session.project, name, parseDocument(name, text.value)));
      dialog.close();
    } catch (error) {
      fault.textContent = (error as Error).message;
    }
  };
  const dialog = openDialog(name, text, el("footer", {}, fault, button("Apply", apply)));
  dialog.classList.add("wide");
}
