// Builds the controls of a field table.
import type { Json } from "../../src/index.js";
import type { Field } from "../engine/catalogue.js";
import { newItem } from "../model/items.js";
import { brief } from "../ui/canvas.js";
import { Checkbox, IconButton } from "../ui/controls.js";
import { join, spaced, unfold, type FieldProps, type Form } from "./form.js";
import { PlainControl, PlainRow } from "./plain.js";
import { ProfileField } from "./profiles.js";
import { explaining, Row, Section } from "./sections.js";
import { StageList, StageSlot } from "./stages.js";

/** A longer list, such as an imported shot's keys, is edited as text. */
const MAX_ITEMS = 200;

/** "shape=sphere|capsule": the sibling must have one of the values, and must apply itself. */
function applies(form: Form, field: Field, siblings: readonly Field[], path: string): boolean {
  if (!field.shown_when) return true;
  const [name, values] = field.shown_when.split("=");
  const sibling = siblings.find((other) => other.name === name);
  const value = form.get(join(path, name)) as string | number | boolean;
  return values.split("|").includes(String(value)) && (!sibling || applies(form, sibling, siblings, path));
}

export function Fields({ form, fields, path }: { form: Form; fields: readonly Field[]; path: string }) {
  const shown = fields.filter((field) => applies(form, field, fields, path));
  return (
    <>
      {shown.map((field) => (
        <FieldElement key={field.name} form={form} field={field} path={join(path, field.name)} />
      ))}
    </>
  );
}

/** The first names and numbers of a folded part. */
function Glance({ form, field: { fields = [] }, path }: FieldProps) {
  const values = fields
    .filter((field) => applies(form, field, fields, path))
    .flatMap(({ name, choices }) => {
      const value = form.get(join(path, name));
      return typeof value === "number"
        ? [`${spaced(name)} ${brief(value)}`]
        : typeof value === "string" && value && !choices
          ? [value]
          : [];
    });
  return <span class="glance">{values.slice(0, 2).join(" · ")}</span>;
}

const Title = ({ form, field, path }: FieldProps) => (
  <span class="title" {...explaining(form, field, path)}>
    {spaced(field.name)}
  </span>
);

function FieldElement(props: FieldProps) {
  const { form, field, path } = props;
  const members = () => <Fields form={form} fields={field.fields ?? []} path={path} />;
  switch (field.kind) {
    case "struct":
      return <Section form={form} name={path} head={[<Title {...props} />, <Glance {...props} />]} body={members} />;
    case "optional": {
      const isOn = form.get(path) !== null;
      const tick = <Checkbox label={path} on={isOn} onChange={(on) => form.set(path, on ? {} : null)} />;
      return (
        <Section form={form} name={path} open head={[<Title {...props} />, tick]} body={() => isOn && members()} />
      );
    }
    case "list":
      if (form.subject.kind === "action") return <PlainRow {...props} />;
      return field.element?.kind === "stage" ? <StageList {...props} /> : <ListField {...props} />;
    case "stage":
      return <StageSlot {...props} />;
    case "profile":
      return <ProfileField {...props} />;
    default:
      return <PlainRow {...props} />;
  }
}

function ListItem({ index, ...props }: FieldProps & { index: number }) {
  const { form, field, path } = props;
  const remove = <IconButton icon="close" label={`Remove ${path}`} onClick={() => form.remove(path)} />;
  if (!field.fields) {
    return (
      <Row label={index}>
        <PlainControl {...props} />
        {remove}
      </Row>
    );
  }
  const head = [<span class="title">{index}</span>, <Glance {...props} />, remove];
  return (
    <Section
      form={form}
      name={path}
      head={head}
      body={() => <Fields form={form} fields={field.fields ?? []} path={path} />}
    />
  );
}

function ListField(props: FieldProps) {
  const { form, field, path } = props;
  const element = field.element as Field;
  const items = form.get(path) as Json[];
  const add = () => {
    unfold(form, path);
    unfold(form, `${path}[${items.length}]`);
    form.set(`${path}[+]`, newItem(form.desk.session, form.subject, element, items));
  };
  const head = [
    <Title {...props} />,
    <span class="count">{items.length || ""}</span>,
    <IconButton icon="add" label={`Add to ${path}`} onClick={add} />,
  ];
  const body = () => (
    <>
      {items.slice(0, MAX_ITEMS).map((_, i) => (
        <ListItem form={form} field={element} path={`${path}[${i}]`} index={i} />
      ))}
      {items.length > MAX_ITEMS && (
        <p class="destination">The other {items.length - MAX_ITEMS} are in the file's text.</p>
      )}
    </>
  );
  return <Section form={form} name={path} open={items.length > 0 && items.length < 5} head={head} body={body} />;
}
