// Mouse, pen, wheel and touch.
import type { PointerState } from "../view-controls.js";
import type { View } from "../view.js";

export type Drag = "look" | "pan";

export interface PointerOptions {
  /** What the left button or one finger does; the other buttons, or Shift, do the other. The default is "pan" while a
   * `strategy` camera is shown, and else "look". */
  drag?: Drag;
  /** A click captures the mouse, which then looks without a button, until Escape. */
  pointerLock?: boolean;
}

interface Place {
  x: number;
  y: number;
}
type Sample = Place & { state: PointerState; grabs: boolean };

const DEGREES_PER_PIXEL = { locked: 0.12, dragged: 0.3 };
/** By a wheel event's `deltaMode`: pixels, lines and pages. */
const DELTA_PER_NOTCH = [100, 3, 1];
/** A touchpad's pinch comes as small wheel events with the Control key. */
const TOUCHPAD_PINCH_PER_NOTCH = 16;
const LOG_ZOOM_PER_NOTCH = -Math.log(0.85);
const MAX_WAITING = 8;

const isHeld = (state: PointerState) => state === "dragging" || state === "turning";
const placeOf = (event: MouseEvent): Place => ({ x: event.clientX, y: event.clientY });
const midpoint = (a: Place, b: Place): Place => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const gap = (a: Place, b: Place) => Math.max(Math.hypot(b.x - a.x, b.y - a.y), 1);
const degrees = (a: Place, b: Place) => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;

/** @internal */
export class Pointers {
  private readonly pressed = new Map<number, Place>();
  private drag: Drag = "look";
  private state: PointerState = "away";
  /** A step takes one sample, so a grab and a release each wait for a step of their own, however quick the hand. */
  private readonly waiting: Sample[] = [];

  constructor(
    private readonly view: View,
    private readonly element: HTMLElement,
    private readonly options: PointerOptions,
  ) {}

  get isLocked(): boolean {
    return (this.element.getRootNode() as Document | ShadowRoot).pointerLockElement === this.element;
  }

  /** True if it had something to pass on. */
  beforeStep(): boolean {
    const sample = this.waiting.shift();
    if (sample) this.view.setPointer(sample.x, sample.y, sample.state);
    return sample !== undefined;
  }

  press(event: PointerEvent): void {
    if (this.isLocked || this.pressed.size === 2) return;
    const isOther = event.button !== 0 || event.shiftKey;
    this.drag = (this.usualDrag() === "pan") !== isOther ? "pan" : "look";
    this.pressed.set(event.pointerId, placeOf(event));
    this.element.setPointerCapture(event.pointerId);
    this.regrab();
  }

  /** A browser refuses the lock for a moment after Escape. Dragging still works then, and the next click asks again. */
  click(event: MouseEvent): void {
    if (!this.options.pointerLock || this.isLocked || (event as PointerEvent).pointerType === "touch") return;
    Promise.resolve(this.element.requestPointerLock()).catch(() => undefined);
  }

  move(event: PointerEvent): void {
    const [before, now] = [this.pressed.get(event.pointerId), placeOf(event)];
    if (this.isLocked) return this.look(event.movementX, event.movementY, DEGREES_PER_PIXEL.locked);
    if (!before) return this.pressed.size === 0 ? this.send(now, "hovering") : undefined;
    this.pressed.set(event.pointerId, now);
    const other = [...this.pressed.values()].find((place) => place !== now);
    if (other) return this.pinch(other, before, now);
    this.send(now, this.drag === "pan" ? "dragging" : "turning");
    if (this.drag === "look") this.look(now.x - before.x, now.y - before.y, DEGREES_PER_PIXEL.dragged);
  }

  release(event: PointerEvent): void {
    if (!this.pressed.delete(event.pointerId)) return;
    if (this.pressed.size > 0) this.regrab();
    else this.send(placeOf(event), event.pointerType === "touch" ? "away" : "hovering");
  }

  leave(event: PointerEvent): void {
    if (this.pressed.size === 0) this.send(placeOf(event), "away");
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    if (this.pressed.size === 0 && !this.isLocked) this.send(placeOf(event), "hovering");
    const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < 50;
    this.view.zoomBy(-event.deltaY / (isPinch ? TOUCHPAD_PINCH_PER_NOTCH : DELTA_PER_NOTCH[event.deltaMode]));
  }

  private usualDrag(): Drag {
    const { camera } = this.view;
    return this.options.drag ?? (camera?.exists && camera.get("body")?.type === "strategy" ? "pan" : "look");
  }

  private look(right: number, down: number, degreesPerPixel: number): void {
    this.view.lookBy(right * degreesPerPixel, -down * degreesPerPixel);
  }

  /** Where one finger pans, and so cannot turn the view, a twist of two does. */
  private pinch(other: Place, before: Place, now: Place): void {
    this.send(midpoint(other, now), "dragging");
    this.view.zoomBy(Math.log(gap(other, now) / gap(other, before)) / LOG_ZOOM_PER_NOTCH);
    const twist = ((degrees(other, now) - degrees(other, before) + 540) % 360) - 180;
    if (this.drag === "pan") this.view.lookBy(-twist, 0);
  }

  /** Lets go first, or the view would jump when a finger comes or goes. */
  private regrab(): void {
    const [first, second] = this.pressed.values();
    const place = second ? midpoint(first, second) : first;
    if (this.state === "dragging") this.send(place, "away");
    this.send(place, second || this.drag === "pan" ? "dragging" : "turning");
  }

  private send({ x, y }: Place, state: PointerState): void {
    const { waiting } = this;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const grabs = state === "dragging" && this.state !== state;
    const last = waiting.at(-1);
    this.state = state;
    if (last && !last.grabs && (last.state === state || !(isHeld(last.state) || grabs))) waiting.pop();
    waiting.push({ x: (x - left) / width, y: (y - top) / height, state, grabs });
    if (waiting.length > MAX_WAITING) waiting.shift();
  }
}
