import type { JsonObject } from "../../src/index.js";
import { named } from "../engine/catalogue.js";
import { namesOf } from "../model/subject.js";
import { brief, INK, line, stroke, write, type Sheet } from "../ui/canvas.js";
import { Button, Plot } from "../ui/controls.js";
import { join, unfold } from "./form.js";
import type { ProfileProps } from "./profiles.js";

const MAX_CURVES = 6;

const entriesOf = ({ form, path }: ProfileProps) => form.get(join(path, "entries")) as JsonObject[];

/** Each blend's progress over time. */
function Curves(props: ProfileProps) {
  const { form, type, path } = props;
  const names = named(named(type.fields, "default").fields ?? [], "curve").choices ?? [];
  const usual = form.get(join(path, "default")) as JsonObject | null;
  const blends = [...(usual ? [usual] : []), ...entriesOf(props)].slice(0, MAX_CURVES);
  const longest = Math.max(...blends.map((blend) => blend.time as number), 0.1);
  const draw = (sheet: Sheet) => {
    const x = (t: number) => 8 + ((sheet.width - 16) * t) / longest;
    const y = (progress: number) => sheet.height * (0.82 - 0.68 * progress);
    for (const level of [0, 1]) line(sheet, 0, y(level), sheet.width, y(level));
    blends.forEach((blend, i) => {
      const progress = (t: number) => form.desk.session.engine.ease(names.indexOf(blend.curve as string), t);
      const points = Array.from(
        { length: 61 },
        (_, k) => [x(((blend.time as number) * k) / 60), y(progress(k / 60))] as const,
      );
      stroke(sheet, points, INK.series[i], 2);
      const label = blend === usual ? "default" : `${blend.from as string} → ${blend.to as string}`;
      write(sheet, label, sheet.width - 8, y(0) - 10 - 13 * i, INK.series[i], "right");
    });
    write(
      sheet,
      blends.length ? `${brief(longest)} s` : "Cameras cut.",
      sheet.width - 8,
      sheet.height - 9,
      INK.dim,
      "right",
    );
  };
  return (
    <div class="plot">
      <Plot draw={draw} height={120} />
    </div>
  );
}

/** Clicking it opens the pair's entry, and makes one if there is none. */
function Cell({ from, to, ...props }: ProfileProps & { from: string; to: string }) {
  const { form, path } = props;
  const [entries, list] = [entriesOf(props), join(path, "entries")];
  const found = entries.findIndex((entry) => entry.from === from && entry.to === to);
  const time = entries[found]?.time as number | undefined;
  const open = () => {
    const entry = `${list}[${found < 0 ? entries.length : found}]`;
    [list, entry].forEach((key) => unfold(form, key));
    if (found < 0) form.set(`${list}[+]`, { ...(form.get(join(path, "default")) as JsonObject), from, to });
    form.desk.refresh();
    document.querySelector<HTMLElement>(`[aria-label="${entry}.time"]`)?.focus();
  };
  if (from === to && from !== "any") return <td />;
  return (
    <td class={time === undefined ? "" : "changed"}>
      <Button label={`Blend from ${from} to ${to}`} title={`${from} → ${to}`} onClick={open}>
        {time === undefined ? "+" : time === 0 ? "cut" : brief(time)}
      </Button>
    </td>
  );
}

export function BlendEditor(props: ProfileProps) {
  const written = entriesOf(props).flatMap(({ from, to }) => [from, to] as string[]);
  const cameras = [...new Set(["any", ...namesOf(props.form.desk.session.world, "camera"), ...written])];
  return (
    <>
      <Curves {...props} />
      <div class="matrix">
        <table>
          <tr>
            <th>from \ to</th>
            {cameras.map((to) => (
              <th scope="col">{to}</th>
            ))}
          </tr>
          {cameras.map((from) => (
            <tr>
              <th>{from}</th>
              {cameras.map((to) => (
                <Cell {...props} from={from} to={to} />
              ))}
            </tr>
          ))}
        </table>
      </div>
    </>
  );
}
