import { Vector3, type Camera } from "three";
import type { Label } from "../engine/drawing.js";
import { el } from "../ui/dom.js";

const MAX_LABELS = 100;

/** Lays the names over a view. */
export function placeLabels(layer: HTMLElement, labels: readonly Label[], camera: Camera): void {
  const seen = labels
    .map((label) => ({ ...label, at: new Vector3().copy(label.position).project(camera) }))
    .filter(({ at }) => Math.max(Math.abs(at.x), Math.abs(at.y), Math.abs(at.z)) < 1)
    .slice(0, MAX_LABELS);
  while (layer.children.length > seen.length) layer.lastChild?.remove();
  seen.forEach(({ text, colour, at }, i) => {
    const span = (layer.children[i] as HTMLElement | undefined) ?? layer.appendChild(el("span"));
    span.textContent = text;
    span.style.color = `#${colour.toString(16).padStart(6, "0")}`;
    span.style.left = `${50 + 50 * at.x}%`;
    span.style.top = `${50 - 50 * at.y}%`;
  });
}
