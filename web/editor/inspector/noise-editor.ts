import { brief, freshSheet, INK, stroke, write } from "../ui/canvas.js";
import { el } from "../ui/dom.js";
import type { ProfileEditor } from "./profiles.js";

const SECONDS = 4;
const SAMPLES = 480;
const LANE = 34;
/** As the library samples them: along the frame's axes, whatever the file calls those. */
const CHANNELS = ["right", "forward", "up", "pitch", "yaw", "roll"];

/** The waveform of each channel that moves. */
export const noiseEditor: ProfileEditor = (form, type, path) => {
  const canvas = el("canvas", { role: "img" });
  form.onRefresh(() => {
    const samples = form.session.engine.sampleNoise(
      form.session.world,
      form.gather(path, type.fields),
      SECONDS,
      SAMPLES,
    );
    const lanes = CHANNELS.map((name, channel) => {
      const values = samples.map((sample) => sample[channel]);
      return { name, channel, values, peak: Math.max(...values.map(Math.abs)), unit: channel < 3 ? " m" : "°" };
    }).filter(({ peak }) => peak > 0);
    const labels = lanes.map(({ name, peak, unit }) => `${name} ±${brief(peak)}${unit}`);
    canvas.style.height = `${Math.max(lanes.length, 1) * LANE + 16}px`;
    canvas.ariaLabel = `Waveform: ${labels.join(", ")}`;
    const sheet = freshSheet(canvas);
    lanes.forEach(({ name, channel, values, unit }, lane) => {
      // Channels of one unit share a scale, so that they can be compared.
      const peak = Math.max(...lanes.filter((other) => other.unit === unit).map((other) => other.peak));
      const middle = LANE * (lane + 0.5) + 4;
      const x = (i: number) => 68 + ((sheet.width - 74) * i) / (SAMPLES - 1);
      stroke(
        sheet,
        [
          [x(0), middle],
          [x(SAMPLES - 1), middle],
        ],
        INK.grid,
      );
      stroke(
        sheet,
        values.map((value, i) => [x(i), middle - (value / peak) * LANE * 0.45]),
        INK.series[channel],
        1.25,
      );
      write(sheet, name, 6, middle - 6, INK.series[channel]);
      write(sheet, labels[lane].slice(name.length + 1), 6, middle + 7, INK.dim);
    });
    write(
      sheet,
      lanes.length ? `${SECONDS} s` : "Silent: add a layer with an amplitude.",
      sheet.width - 6,
      sheet.height - 9,
      INK.dim,
      "right",
    );
  });
  return el("div.plot", {}, canvas);
};
