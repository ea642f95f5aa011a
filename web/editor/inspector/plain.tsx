// The rows of fields that hold one value.
import { baseName } from "../files/paths.js";
import { VECTORS } from "../model/axes.js";
import { defaultOf, namesFor } from "../model/items.js";
import { kindsOf } from "../model/walk.js";
import { INK, stroke, type Sheet } from "../ui/canvas.js";
import { Checkbox, Plot, Select, TextBox, type Option } from "../ui/controls.js";
import { attempt } from "../ui/messages.js";
import { spaced, unitOf, type FieldProps } from "./form.js";
import { MaskControl, NumberControl, VectorControl } from "./numbers.js";
import { explaining, Row } from "./sections.js";

function ChoiceControl({ form, path, options }: FieldProps & { options: Option[] }) {
  return (
    <Select
      label={path}
      value={(form.get(path) ?? "") as string}
      options={options}
      onChange={(value) => form.set(path, value || null)}
    />
  );
}

function CurvePreview({ form, field, path }: FieldProps) {
  const curve = field.choices?.indexOf(form.get(path) as string) ?? 0;
  const draw = (sheet: Sheet) => {
    const y = (t: number) => sheet.height * (0.85 - 0.7 * form.desk.session.engine.ease(curve, t));
    stroke(
      sheet,
      Array.from({ length: 41 }, (_, i) => [(sheet.width * i) / 40, y(i / 40)]),
      INK.accent,
      1.5,
    );
  };
  return <Plot draw={draw} height={22} />;
}

export function PlainControl(props: FieldProps) {
  const { form, field, path } = props;
  const value = form.get(path);
  if (field.kind === "bool") return <Checkbox label={path} on={value === true} onChange={(on) => form.set(path, on)} />;
  if (field.kind === "mask") return <MaskControl {...props} />;
  if (kindsOf(field).length > 0) {
    const blank: Option = field.kind === "name" ? "any" : ["", "none"];
    // A blend file may name cameras that this scene lacks.
    const names = new Set([
      ...namesFor(form.desk.session, field),
      ...(value && value !== blank ? [value as string] : []),
    ]);
    return <ChoiceControl {...props} options={[blank, ...names]} />;
  }
  if (field.kind === "name")
    return <TextBox label={path} value={(value ?? "") as string} onCommit={(text) => form.set(path, text)} />;
  if (!field.choices)
    return VECTORS.includes(field.kind) || field.element ? <VectorControl {...props} /> : <NumberControl {...props} />;
  return (
    <>
      <ChoiceControl {...props} options={field.choices.map((choice) => [choice, spaced(choice)])} />
      {field.kind === "curve" && <CurvePreview {...props} />}
    </>
  );
}

/** Its label is lit while the value is not the default. Double-clicking it goes back to that. */
export function PlainRow(props: FieldProps) {
  const { form, field, path } = props;
  const file = form.fileOf(path);
  const reset = () => attempt(() => form.set(path, defaultOf(form.desk.session, field)));
  const label = (
    <span class={form.isDefault(path) ? "" : "changed"} onDblClick={reset}>
      {spaced(field.name)}
      {VECTORS.includes(field.kind) && field.unit && <small> {unitOf(form, field)}</small>}
      {file !== form.file && <small class="elsewhere">in {baseName(file)}</small>}
    </span>
  );
  return (
    <Row label={label} {...explaining(form, field, path)}>
      <PlainControl {...props} />
    </Row>
  );
}
