import type { RawFile } from "../files/read.js";
import { el } from "./dom.js";

export function download({ name, bytes }: RawFile): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
