// The scene's own keys, which are no object's fields.
import { CONVENTIONS, type Convention, type JsonObject } from "../../src/types.js";
import { named } from "../engine/catalogue.js";
import { axesOf, type Axes } from "../engine/fields.js";
import { withScene } from "../files/project.js";
import { isObject } from "../files/values.js";
import { csvTracksOf, withAxes } from "../model/axes.js";
import { withFooting } from "../model/footing.js";
import type { Session } from "../model/session.js";
import { SETTINGS } from "../model/subject.js";
import { Select, TextBox } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { Fields } from "./fields.js";
import { writtenForm, type Desk, type Form } from "./form.js";
import { NumberBox, parseNumber } from "./numbers.js";
import { explaining, Row, Section } from "./sections.js";

const AXES_HELP =
  "Every position in the scene is rewritten, so that nothing moves. Rigs and profiles keep their own axes.";

async function convert(session: Session, change: Partial<Axes>): Promise<void> {
  const tracks = csvTracksOf(session.project);
  const question = `A scene reads its CSV tracks in its own axes and units. What about ${tracks.join(" and ")}?`;
  const answer = tracks.length > 0 ? await ask(question, ["Convert a copy", "It is in the new axes already"]) : 0;
  if (answer === undefined) return;
  session.replace(withAxes(session.engine, session.project, { ...axesOf(session.scene), ...change }, answer === 0));
}

function LevelFields({ desk, level }: { desk: Desk; level: JsonObject }) {
  const { session } = desk;
  const { fields } = named(session.engine.catalogue.scene, "level");
  const key = (path: string) => path.replace("level.", "");
  const plain = writtenForm(desk, SETTINGS, fields, level, () => undefined);
  const form: Form = {
    ...plain,
    get: (path) => plain.get(key(path)),
    isDefault: (path) => plain.isDefault(key(path)),
    set(path, value, gesture) {
      const placed = withScene(session.project, (scene) => (scene.level = { ...level, [key(path)]: value }));
      session.replace(withFooting(session, placed), { gesture });
    },
  };
  const head = <span class="title">level: {level.file as string}</span>;
  return (
    <Section
      form={form}
      name="level"
      open
      head={head}
      body={() => <Fields form={form} fields={fields} path="level" />}
    />
  );
}

export function SceneFields({ desk }: { desk: Desk }) {
  const { session } = desk;
  const { level, duration } = session.scene;
  const { convention, unitsPerMetre } = axesOf(session.scene);
  const form = writtenForm(desk, SETTINGS, [], { duration }, (scene, part) => Object.assign(scene, part));
  const setDuration = (value: number, gesture?: object) => form.set("duration", value, gesture);
  return (
    <>
      <Row label="duration">
        <NumberBox label="duration" unit="s" value={duration as number} step={0.1} min={0} set={setDuration} />
      </Row>
      <Row label="axes" {...explaining(form, { name: "axes", help: AXES_HELP }, "axes")}>
        <Select
          label="axes"
          value={convention}
          options={CONVENTIONS}
          onChange={(name) => convert(session, { convention: name as Convention })}
        />
      </Row>
      <Row label="units per metre" {...explaining(form, { name: "units_per_metre", help: AXES_HELP }, "axes")}>
        <TextBox
          label="units_per_metre"
          value={String(unitsPerMetre)}
          onCommit={(text) => convert(session, { unitsPerMetre: parseNumber("units_per_metre", text) })}
        />
      </Row>
      {level && <LevelFields desk={desk} level={isObject(level) ? level : { file: level }} />}
    </>
  );
}
