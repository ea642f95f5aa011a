import { useRef } from "preact/hooks";
import type { JsonObject } from "../../src/index.js";
import type { Ring } from "../engine/engine.js";
import { rounded } from "../files/values.js";
import { brief, dot, INK, line, roundUp, stroke, write, type Sheet } from "../ui/canvas.js";
import { Plot } from "../ui/controls.js";
import { drag } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";
import { gather, join } from "./form.js";
import type { ProfileProps } from "./profiles.js";

const BANDS = ["low", "mid", "high"];
const MARGIN = 22;

/** Pixels for each unit, and where the pivot is drawn. */
interface Scale {
  pixels: number;
  x: number;
  y: number;
}

function fit({ width, height }: Sheet, rings: Ring[]): Scale {
  const heights = [0, ...rings.map((ring) => ring.height)];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const reach = Math.max(...rings.map((ring) => ring.radius), 1e-3);
  const pixels = Math.min((width - 130) / reach, (height - 2 * MARGIN) / Math.max(high - low, 1e-3));
  return { pixels, x: MARGIN, y: height / 2 + (pixels * (low + high)) / 2 };
}

function drawGrid(sheet: Sheet, { pixels, x, y }: Scale): void {
  const gap = roundUp(20 / pixels) * pixels;
  for (let at = x; at < sheet.width; at += gap) line(sheet, at, 0, at, sheet.height);
  for (let at = y % gap; at < sheet.height; at += gap) line(sheet, 0, at, sheet.width, at);
  dot(sheet, x, y, 4, INK.dim);
  write(sheet, "pivot", x + 8, y + 10, INK.dim);
}

/** The surface seen from the side. Each band is a handle to drag. */
export function OrbitEditor({ form, type, path }: ProfileProps) {
  const { session } = form.desk;
  const state = useRef({
    scale: { pixels: 1, x: 0, y: 0 },
    isDragging: false,
    handles: [] as (HTMLElement | null)[],
  }).current;
  const band = (name: string) => form.get(join(path, name)) as JsonObject & Ring;
  const toScreen = ({ radius, height }: Ring) =>
    [state.scale.x + radius * state.scale.pixels, state.scale.y - height * state.scale.pixels] as const;

  const grab = (name: string, start: PointerEvent) => {
    const from = band(name);
    state.isDragging = true;
    drag(start, (event) => {
      const radius = rounded(Math.max(from.radius + (event.x - start.x) / state.scale.pixels, 0), 2);
      const height = rounded(from.height - (event.y - start.y) / state.scale.pixels, 2);
      attempt(() => form.set(join(path, name), { ...from, radius, height }, start));
    });
  };

  const draw = (sheet: Sheet) => {
    const rings = session.engine.sampleOrbit(session.world, gather(form, path, type.fields), 65);
    // The picture must not shrink away from under the pointer.
    if (!state.isDragging) state.scale = fit(sheet, rings);
    drawGrid(sheet, state.scale);
    stroke(sheet, rings.map(toScreen), INK.accent, 2);
    BANDS.forEach((name, i) => {
      const [x, y] = toScreen(band(name));
      line(sheet, state.scale.x, y, x, y, `${INK.accent}55`);
      write(sheet, `${name}  ${brief(band(name).radius)}, ${brief(band(name).height)}`, x + 12, y, INK.text);
      Object.assign(state.handles[i]?.style ?? {}, { left: `${x}px`, top: `${y}px` });
    });
  };

  return (
    <div class="plot">
      <Plot draw={draw} height={176} />
      {BANDS.map((name, i) => (
        <button
          class="handle"
          ref={(handle) => void (state.handles[i] = handle)}
          aria-label={`${name} band`}
          title={`Drag the ${name} band`}
          onPointerDown={(start) => grab(name, start)}
          onLostPointerCapture={() => ((state.isDragging = false), form.desk.refresh())}
        />
      ))}
    </div>
  );
}
