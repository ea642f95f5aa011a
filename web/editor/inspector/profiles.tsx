import type { FunctionComponent } from "preact";
import { named, profileTypeOf, type ProfileType } from "../engine/catalogue.js";
import { isObject } from "../files/values.js";
import { shareProfile } from "../model/sharing.js";
import { Button, Select } from "../ui/controls.js";
import { BlendEditor } from "./blend-editor.js";
import { Fields } from "./fields.js";
import { gather, objectForm, spaced, type FieldProps, type Form } from "./form.js";
import { NoiseEditor } from "./noise-editor.js";
import { OrbitEditor } from "./orbit-editor.js";
import { Destination, explaining, Row } from "./sections.js";

export interface ProfileProps {
  form: Form;
  type: ProfileType;
  path: string;
}

const EDITORS: Partial<Record<string, FunctionComponent<ProfileProps>>> = {
  orbit: OrbitEditor,
  noise: NoiseEditor,
  blend: BlendEditor,
};
/** No file or preset has this name. */
const OWN = "/own";

export function ProfileBody(props: ProfileProps) {
  const Editor = EDITORS[props.type.name];
  return (
    <>
      {Editor && <Editor {...props} />}
      <Fields form={props.form} fields={props.type.fields} path={props.path} />
    </>
  );
}

/** A preset, a file of the project, or values of its own. An edit to a file's profile goes to that file. */
export function ProfileField({ form, field, path }: FieldProps) {
  const { session } = form.desk;
  const type = named(session.engine.catalogue.profiles, field.profile ?? "");
  const files = [...session.project.files.keys()].filter(
    (name) => profileTypeOf(session.engine.catalogue, name) === type,
  );
  const value = form.get(path);
  const file = files.find((name) => name === value);
  const choose = (chosen: string) => {
    if (files.includes(chosen)) session.checkProfile(session.project, chosen);
    form.set(path, chosen !== OWN ? chosen || null : value === null ? {} : gather(form, path, type.fields));
  };
  const presets = type.presets.map((name) => [name, spaced(name)] as const);
  const share = () => shareProfile(session, form.subject, path, type);
  return (
    <div class={value === null ? "" : "profile"}>
      <Row label={spaced(field.name)} {...explaining(form, field, path)}>
        <Select
          label={path}
          value={isObject(value) ? OWN : ((value ?? "") as string)}
          options={[["", "none"], [OWN, "custom"], ...presets, ...files]}
          onChange={choose}
        />
        {value !== null && !file && (
          <Button
            label={`Share ${path}`}
            title={`Make it a ${type.extension} file that others can use`}
            onClick={share}
          >
            Share
          </Button>
        )}
      </Row>
      {file && <Destination file={file} />}
      {value !== null && (
        <ProfileBody
          form={file ? objectForm(form.desk, { kind: "profile", name: file }) : form}
          type={type}
          path={file ? "" : path}
        />
      )}
    </div>
  );
}
