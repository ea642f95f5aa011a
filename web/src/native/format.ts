// vsnprintf, for the conversions that the library's messages use.
import type { At } from "./exports.js";
import type { Heap } from "./heap.js";

const CONVERSION = /%(?:\.(\d+|\*))?(ll|l|z)?([%cdfgsu])/g;

/** C's %g. */
function general(number: number, digits = 6): string {
  if (!Number.isFinite(number)) return String(number).toLowerCase().replace("inity", "");
  const [mantissa, power] = number.toExponential(digits - 1).split("e");
  const exponent = Number(power);
  const trimmed = (text: string) => (text.includes(".") ? text.replace(/\.?0*$/, "") : text);
  if (exponent >= -4 && exponent < digits) return trimmed(number.toFixed(digits - 1 - exponent));
  return `${trimmed(mantissa)}e${power[0]}${power.slice(1).padStart(2, "0")}`;
}

export function format(heap: Heap, text: At, size: number, pattern: At, list: At): number {
  const { data } = heap;
  const next = (width: number) => (list = Math.ceil(list / width) * width + width) - width;
  const int = () => data.getInt32(next(4), true);
  const whole = heap.text(pattern).replace(CONVERSION, (_, given?: string, length?: string, kind?: string) => {
    const precision = given === "*" ? int() : given === undefined ? undefined : Number(given);
    if (kind === "%") return kind;
    if (kind === "c") return String.fromCharCode(int());
    if (kind === "s") return heap.text(int()).slice(0, precision);
    if (kind === "g") return general(data.getFloat64(next(8), true), precision);
    if (kind === "f") return data.getFloat64(next(8), true).toFixed(precision ?? 6);
    if (length === "ll") return String(data[kind === "d" ? "getBigInt64" : "getBigUint64"](next(8), true));
    return String(kind === "d" ? int() : int() >>> 0);
  });
  const bytes = new TextEncoder().encode(whole);
  if (size > 0) heap.bytes(text, size).set([...bytes.subarray(0, size - 1), 0]);
  return bytes.length;
}
