import { brief, INK, line, stroke, write, type Sheet } from "../ui/canvas.js";
import { Plot } from "../ui/controls.js";
import { gather } from "./form.js";
import type { ProfileProps } from "./profiles.js";

const SECONDS = 4;
const SAMPLES = 480;
const LANE = 34;
/** As the library samples them: along the frame's axes, whatever the file calls those. */
const CHANNELS = ["right", "forward", "up", "pitch", "yaw", "roll"];

/** The waveform of each channel that moves. */
export function NoiseEditor({ form, type, path }: ProfileProps) {
  const { engine, world } = form.desk.session;
  const samples = engine.sampleNoise(world, gather(form, path, type.fields), SECONDS, SAMPLES);
  const lanes = CHANNELS.map((name, channel) => {
    const values = samples.map((sample) => sample[channel]);
    const [peak, unit] = [Math.max(...values.map(Math.abs)), channel < 3 ? " m" : "°"];
    return { name, channel, values, peak, unit, reach: `±${brief(peak)}${unit}` };
  }).filter(({ peak }) => peak > 0);
  const draw = (sheet: Sheet) => {
    lanes.forEach(({ name, channel, values, unit, reach }, lane) => {
      // Channels of one unit share a scale, so that they can be compared.
      const peak = Math.max(...lanes.filter((other) => other.unit === unit).map((other) => other.peak));
      const middle = LANE * (lane + 0.5) + 4;
      const x = (i: number) => 68 + ((sheet.width - 74) * i) / (SAMPLES - 1);
      line(sheet, x(0), middle, x(SAMPLES - 1), middle);
      stroke(
        sheet,
        values.map((value, i) => [x(i), middle - (value / peak) * LANE * 0.45]),
        INK.series[channel],
        1.25,
      );
      write(sheet, name, 6, middle - 6, INK.series[channel]);
      write(sheet, reach, 6, middle + 7, INK.dim);
    });
    const caption = lanes.length ? `${SECONDS} s` : "Silent: add a layer with an amplitude.";
    write(sheet, caption, sheet.width - 6, sheet.height - 9, INK.dim, "right");
  };
  const label = `Waveform: ${lanes.map(({ name, reach }) => `${name} ${reach}`).join(", ")}`;
  return (
    <div class="plot">
      <Plot draw={draw} height={Math.max(lanes.length, 1) * LANE + 16} label={label} />
    </div>
  );
}
