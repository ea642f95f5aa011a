// What the inspector shows for each kind of object.
import { named, profileTypeOf } from "../engine/catalogue.js";
import { duplicateObject } from "../model/objects.js";
import { removeObject, renameObject } from "../model/references.js";
import { ensureRig } from "../model/sharing.js";
import { isNamed, type Subject } from "../model/subject.js";
import { actionsOf, withActions } from "../model/timeline.js";
import { Button, IconButton, TextBox } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { ActionFields } from "./action-page.js";
import { Fields } from "./fields.js";
import { objectForm, spaced, type Desk, type Form } from "./form.js";
import { ProfileBody } from "./profiles.js";
import { SceneFields } from "./scene-page.js";
import { Section } from "./sections.js";

const CAMERA_FIRST = ["priority", "target", "lens"];
const CAMERA_STAGES = ["body", "aim", "additives"];

interface PageProps {
  desk: Desk;
  subject: Subject;
}

function ActionHeading({ desk: { session }, subject }: PageProps) {
  const [actions, index] = [actionsOf(session.project), Number(subject.name)];
  const remove = () =>
    session.replace(withActions(session.project, actions.toSpliced(index, 1)), {
      selection: { ...subject, name: "-" },
    });
  return (
    <>
      <span class="name">{spaced(actions[index].do as string)}</span>
      <IconButton icon="close" label="Delete" onClick={remove} />
    </>
  );
}

export function Heading({ desk, subject }: PageProps) {
  const { session } = desk;
  const titles: Record<string, string> = { settings: "Scene and blends", view: `View ${subject.name}` };
  return (
    <header>
      <Icon name={subject.kind === "profile" ? "file" : subject.kind} />
      {isNamed(subject) ? (
        <>
          <TextBox label="Name" value={subject.name} onCommit={(name) => renameObject(session, subject, name)} />
          {subject.kind === "camera" && (
            <Button
              title="This camera as a .camrig file, for a game"
              onClick={() => desk.saveFile(ensureRig(session, subject))}
            >
              Save rig
            </Button>
          )}
          <IconButton icon="copy" label="Duplicate" onClick={() => duplicateObject(session, subject)} />
          <IconButton icon="close" label="Delete" onClick={() => removeObject(session, subject)} />
        </>
      ) : subject.kind === "action" ? (
        <ActionHeading desk={desk} subject={subject} />
      ) : (
        <span class="name">{titles[subject.kind] ?? subject.name}</span>
      )}
    </header>
  );
}

function CameraFields({ form }: { form: Form }) {
  const { fields } = named(form.desk.session.engine.catalogue.objects, "camera");
  const rows = (names: string[]) => <Fields form={form} fields={names.map((name) => named(fields, name))} path="" />;
  const rest = fields.filter(({ name }) => ![...CAMERA_FIRST, ...CAMERA_STAGES].includes(name));
  const head = <span class="title">placement and more</span>;
  return (
    <>
      {rows(CAMERA_FIRST)}
      <Section
        form={form}
        name="more"
        open={form.get("body") === null}
        head={head}
        body={() => <Fields form={form} fields={rest} path="" />}
      />
      {rows(CAMERA_STAGES)}
    </>
  );
}

export function Page({ desk, subject }: PageProps) {
  if (subject.kind === "action") return <ActionFields desk={desk} subject={subject} />;
  const { catalogue } = desk.session.engine;
  const form = objectForm(desk, subject);
  const profile = subject.kind === "profile" && profileTypeOf(catalogue, subject.name);
  if (profile) return <ProfileBody form={form} type={profile} path="" />;
  if (subject.kind === "camera") return <CameraFields form={form} />;
  return (
    <>
      {subject.kind === "settings" && <SceneFields desk={desk} />}
      <Fields form={form} fields={named(catalogue.objects, subject.kind).fields} path="" />
    </>
  );
}
