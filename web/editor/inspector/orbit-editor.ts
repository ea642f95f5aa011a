import type { JsonObject } from "../../src/index.js";
import type { Ring } from "../engine/engine.js";
import { rounded } from "../model/objects.js";
import { brief, dot, freshSheet, INK, roundUp, stroke, write, type Sheet } from "../ui/canvas.js";
import { drag, el } from "../ui/dom.js";
import { join } from "./form.js";
import type { ProfileEditor } from "./profiles.js";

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
  for (let at = x; at < sheet.width; at += gap)
    stroke(
      sheet,
      [
        [at, 0],
        [at, sheet.height],
      ],
      INK.grid,
    );
  for (let at = y % gap; at < sheet.height; at += gap)
    stroke(
      sheet,
      [
        [0, at],
        [sheet.width, at],
      ],
      INK.grid,
    );
  dot(sheet, x, y, 4, INK.dim);
  write(sheet, "pivot", x + 8, y + 10, INK.dim);
}

/** The surface seen from the side. Each band is a handle to drag. */
export const orbitEditor: ProfileEditor = (form, type, path) => {
  const canvas = el("canvas");
  let scale: Scale = { pixels: 1, x: 0, y: 0 };
  let dragging = false;
  const band = (name: string) => form.get(join(path, name)) as JsonObject & Ring;
  const toScreen = ({ radius, height }: Ring) =>
    [scale.x + radius * scale.pixels, scale.y - height * scale.pixels] as const;

  const handles = BANDS.map((name) => {
    const handle = el("button.handle", { ariaLabel: `${name} band`, title: `Drag the ${name} band` });
    handle.onpointerdown = (start) => {
      const from = band(name);
      dragging = true;
      drag(start, (event) => {
        const radius = rounded(Math.max(from.radius + (event.x - start.x) / scale.pixels, 0), 2);
        const height = rounded(from.height - (event.y - start.y) / scale.pixels, 2);
        form.set(join(path, name), { ...from, radius, height }, start);
      });
    };
    handle.onlostpointercapture = () => ((dragging = false), draw());
    return handle;
  });

  function draw(): void {
    const sheet = freshSheet(canvas);
    if (sheet.width === 0) return;
    const rings = form.session.engine.sampleOrbit(form.session.world, form.gather(path, type.fields), 65);
    // The picture must not shrink away from under the pointer.
    if (!dragging) scale = fit(sheet, rings);
    drawGrid(sheet, scale);
    stroke(sheet, rings.map(toScreen), INK.accent, 2);
    BANDS.forEach((name, i) => {
      const { radius, height } = band(name);
      const [x, y] = toScreen({ radius, height });
      stroke(
        sheet,
        [
          [scale.x, y],
          [x, y],
        ],
        `${INK.accent}55`,
      );
      write(sheet, `${name}  ${brief(radius)}, ${brief(height)}`, x + 12, y, INK.text);
      Object.assign(handles[i].style, { left: `${x}px`, top: `${y}px` });
    });
  }

  form.onRefresh(draw);
  return el("div.plot.orbit", {}, canvas, ...handles);
};
