import type { ComponentChildren } from "preact";
import type { JsonObject } from "../../src/index.js";
import { named, type Field } from "../engine/catalogue.js";
import { Button, Checkbox, IconButton } from "../ui/controls.js";
import { openPicker } from "../ui/picker.js";
import { Fields } from "./fields.js";
import { spaced, unfold, type FieldProps, type Form } from "./form.js";
import { explaining, Row, Section } from "./sections.js";

function pickStage(form: Form, title: string, phases: readonly string[], path: string): void {
  const { stages } = form.desk.session.engine.catalogue;
  const offered = phases.flatMap((phase) => stages.filter((stage) => stage.phase === phase));
  const choose = (name: string) => (unfold(form, name), form.set(path, name));
  openPicker(
    title,
    offered.map(({ name, help, phase }) => ({ name, help, group: phase, choose: () => choose(name) })),
  );
}

const KeyButtons = ({ form: { desk } }: { form: Form }) => (
  <Row label="set a key from">
    <Button label="Key the overview" onClick={() => desk.keyFrom("overview")}>
      Overview
    </Button>
    <Button label="Key the game's view" onClick={() => desk.keyFrom("game")}>
      Game
    </Button>
  </Row>
);

function StageCard({ form, path, children }: { form: Form; path: string; children: ComponentChildren }) {
  const stage = form.get(path) as JsonObject;
  const type = named(form.desk.session.engine.catalogue.stages, stage.type as string);
  const head = (
    <>
      <span class="phase">{type.phase}</span>
      <span class="title" {...explaining(form, type, path)}>
        {spaced(type.name)}
      </span>
      {children}
      <Checkbox
        label={`${path}.enabled`}
        on={stage.enabled === true}
        onChange={(on) => form.set(`${path}.enabled`, on)}
      />
    </>
  );
  // A profile or keys are what most shape such a stage; its name and whom it follows are seldom changed.
  const rank = ({ kind, name }: Field) =>
    kind === "profile" || name === "keys" ? 0 : /^(target_|group$|socket$|name$)/.test(name) ? 2 : 1;
  const fields = type.fields.filter(({ name }) => name !== "enabled").sort((a, b) => rank(a) - rank(b));
  const body = () => [
    type.name === "keyed" && <KeyButtons form={form} />,
    <Fields form={form} fields={fields} path={path} />,
  ];
  return (
    <Section form={form} name={type.name} open={type.phase === "body"} phase={type.phase} head={head} body={body} />
  );
}

const Slot = ({ form, field, path, text, pick }: FieldProps & { text: string; pick: () => void }) => (
  <div class="slot" {...explaining(form, field, path)}>
    <Button onClick={pick}>{text}</Button>
  </div>
);

/** A body or an aim. */
export function StageSlot(props: FieldProps) {
  const { form, field, path } = props;
  const pick = () => pickStage(form, `Choose the ${field.name}`, field.phases ?? [], path);
  if (form.get(path) === null) return <Slot {...props} text={`Add ${field.name}`} pick={pick} />;
  return (
    <StageCard form={form} path={path}>
      <IconButton icon="swap" label={`Change ${path}`} onClick={pick} />
      <IconButton icon="close" label={`Remove ${path}`} onClick={() => form.set(path, null)} />
    </StageCard>
  );
}

export function StageList(props: FieldProps) {
  const { form, field, path } = props;
  const stages = form.get(path) as JsonObject[];
  const swap = (i: number) => form.set(path, stages.with(i, stages[i + 1]).with(i + 1, stages[i]));
  return (
    <div>
      {stages.map((_, i) => (
        <StageCard form={form} path={`${path}[${i}]`}>
          <IconButton icon="up" label={`Move ${path}[${i}] up`} disabled={i === 0} onClick={() => swap(i - 1)} />
          <IconButton
            icon="down"
            label={`Move ${path}[${i}] down`}
            disabled={i === stages.length - 1}
            onClick={() => swap(i)}
          />
          <IconButton icon="close" label={`Remove ${path}[${i}]`} onClick={() => form.remove(`${path}[${i}]`)} />
        </StageCard>
      ))}
      <Slot
        {...props}
        text="Add stage"
        pick={() => pickStage(form, "Add a stage", field.element?.phases ?? [], `${path}[+]`)}
      />
    </div>
  );
}
