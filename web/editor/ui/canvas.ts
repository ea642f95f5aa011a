export const INK = {
  text: "#d7dce5",
  dim: "#8791a3",
  grid: "#2a303b",
  accent: "#ffb454",
  bad: "#ff6b6b",
  series: ["#5ccfe6", "#c3a6ff", "#8bd98b", "#ffb454", "#f28fb1", "#7aa2f7"],
};

export interface Sheet {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
}

/** Clears the canvas, and gives it one pixel for each of the screen's. Units are CSS pixels. */
export function freshSheet(canvas: HTMLCanvasElement): Sheet {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${getComputedStyle(canvas).fontFamily}`;
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  return { pen, width, height };
}

/** A point that is not finite leaves a gap. */
export function stroke({ pen }: Sheet, points: Iterable<readonly [number, number]>, colour: string, width = 1): void {
  let down = false;
  pen.beginPath();
  for (const [x, y] of points) {
    if (down) pen.lineTo(x, y);
    else pen.moveTo(x, y);
    down = Number.isFinite(y);
  }
  [pen.strokeStyle, pen.lineWidth] = [colour, width];
  pen.stroke();
}

export function line(sheet: Sheet, x1: number, y1: number, x2: number, y2: number, colour = INK.grid, width = 1): void {
  const ends = [[x1, y1] as const, [x2, y2] as const];
  stroke(sheet, ends, colour, width);
}

export function write(
  { pen }: Sheet,
  text: string,
  x: number,
  y: number,
  colour: string,
  align: CanvasTextAlign = "left",
) {
  [pen.fillStyle, pen.textAlign] = [colour, align];
  pen.fillText(text, x, y);
}

export function block({ pen }: Sheet, x: number, y: number, width: number, height: number, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function dot({ pen }: Sheet, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** The least of 1, 2 and 5 times a power of ten that is at least `number`. */
export function roundUp(number: number): number {
  const power = 10 ** Math.floor(Math.log10(number));
  return power * ([1, 2, 5].find((step) => step * power >= number) ?? 10);
}

/** With three significant digits, and no more decimals than three. */
export function brief(number: number): string {
  if (!Number.isFinite(number)) return "–";
  return String(Math.abs(number) >= 100 ? Math.round(number) : Number(Number(number.toPrecision(3)).toFixed(3)));
}
