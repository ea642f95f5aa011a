// One action of the timeline.
import type { Json } from "../../src/index.js";
import { named } from "../engine/catalogue.js";
import { listOf } from "../files/values.js";
import type { Session } from "../model/session.js";
import { subjectOfAction, type Subject } from "../model/subject.js";
import { actionsOf } from "../model/timeline.js";
import { TextBox } from "../ui/controls.js";
import { Fields } from "./fields.js";
import { writtenForm, type Desk, type Form } from "./form.js";
import { NumberBox } from "./numbers.js";
import { Row } from "./sections.js";

const OWNERS = ["camera", "entity", "group"];

/** A word without quotes is text. */
function parseValue(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

/** A `set` is valid only while its object, field and value agree, so changing one brings the others along. */
function agreeing(session: Session, action: Record<string, Json>, key: string): Record<string, Json> {
  if (action.do !== "set" || !(key === "field" || (OWNERS.includes(key) && key in action))) return action;
  const changed = Object.fromEntries(
    Object.entries(action).filter(([name]) => key === "field" || name === key || !OWNERS.includes(name)),
  );
  const subject = subjectOfAction(changed);
  const isNewKind = Object.keys(changed).length < Object.keys(action).length;
  const field = isNewKind ? Object.keys(session.get(subject) as object)[0] : (changed.field as string);
  return key === "field" || isNewKind ? { ...changed, field, value: session.get(subject, field) } : changed;
}

export function ActionFields({ desk, subject }: { desk: Desk; subject: Subject }) {
  const { session } = desk;
  const action = actionsOf(session.project)[Number(subject.name)];
  const type = named(session.engine.catalogue.actions, action.do as string);
  const form: Form = writtenForm(desk, subject, type.fields, action, (scene, changed) => {
    const key = Object.keys(changed).find((name) => changed[name] !== action[name]) ?? "";
    listOf(scene, "timeline")[Number(subject.name)] = agreeing(session, changed, key);
  });
  const fields = type.fields.filter(({ name }) => name !== "view" || session.world.viewCount > 1);
  return (
    <>
      <p class="destination">{type.help}</p>
      <Row label="t">
        <NumberBox
          label="t"
          unit="s"
          value={action.t as number}
          step={0.01}
          min={0}
          set={(t, gesture) => form.set("t", t, gesture)}
        />
      </Row>
      <Fields form={form} fields={fields} path="" />
      {action.do === "set" && (
        <Row label="value">
          <TextBox
            label="value"
            value={JSON.stringify(action.value)}
            onCommit={(text) => form.set("value", parseValue(text))}
          />
        </Row>
      )}
    </>
  );
}
