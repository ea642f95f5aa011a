// Keys and gamepads, which both give rates.

/** Each from -1 to 1. */
export interface Rates {
  right: number;
  forward: number;
  up: number;
  lookRight: number;
  lookUp: number;
  zoom: number;
}

/** For each rate, the `code`s of the keys that lower it and of those that raise it. */
export type KeyMap = Record<keyof Rates, readonly [less: readonly string[], more: readonly string[]]>;

/** @internal */
export const noRates = (): Rates => ({ right: 0, forward: 0, up: 0, lookRight: 0, lookUp: 0, zoom: 0 });

/** Codes name places on the keyboard, so these suit every layout. */
const USUAL_KEYS: KeyMap = {
  right: [
    ["KeyA", "ArrowLeft"],
    ["KeyD", "ArrowRight"],
  ],
  forward: [
    ["KeyS", "ArrowDown"],
    ["KeyW", "ArrowUp"],
  ],
  up: [["PageDown"], ["PageUp"]],
  lookRight: [["KeyQ"], ["KeyE"]],
  lookUp: [["KeyF"], ["KeyR"]],
  zoom: [
    ["Minus", "NumpadSubtract"],
    ["Equal", "NumpadAdd"],
  ],
};
const DEAD_ZONE = 0.15;
const [LEFT_TRIGGER, RIGHT_TRIGGER] = [6, 7];

function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  return target.isContentEditable || ["INPUT", "TEXTAREA", "SELECT"].includes(target.tagName);
}

/** @internal */
export class Keys {
  private readonly held = new Set<string>();
  private readonly map: KeyMap;

  constructor(map: Partial<KeyMap> = {}) {
    this.map = { ...USUAL_KEYS, ...map };
  }

  /** Shortcuts are left to the browser. macOS reports no key as released while Command is down, so that frees all. */
  press(event: KeyboardEvent): void {
    if (event.metaKey) this.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (!Object.values(this.map).flat(2).includes(event.code)) return;
    event.preventDefault();
    this.held.add(event.code);
  }

  release(event: KeyboardEvent): void {
    this.held.delete(event.code);
  }

  releaseAll(): void {
    this.held.clear();
  }

  addTo(rates: Rates): void {
    if (this.held.size === 0) return;
    const amount = (codes: readonly string[]) => Number(codes.some((code) => this.held.has(code)));
    for (const [rate, [less, more]] of Object.entries(this.map))
      rates[rate as keyof Rates] += amount(more) - amount(less);
  }
}

/** The dead zone is round, and the rate rises from 0 at its edge. */
function stickGain(x: number, y: number): number {
  const length = Math.hypot(x, y);
  return length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
}

/** @internal */
export function addGamepad(rates: Rates, { axes, buttons, mapping }: Gamepad): void {
  if (mapping !== "standard") return;
  const [move, look] = [stickGain(axes[0], axes[1]), stickGain(axes[2], axes[3])];
  const pull = (trigger: number) => (buttons[trigger].value > DEAD_ZONE ? buttons[trigger].value : 0);
  rates.right += axes[0] * move;
  rates.forward -= axes[1] * move;
  rates.lookRight += axes[2] * look;
  rates.lookUp -= axes[3] * look;
  rates.zoom += pull(RIGHT_TRIGGER) - pull(LEFT_TRIGGER);
}

/** @internal A page without HTTPS may have no gamepads, and a frame that is not allowed them throws. */
export function canReadGamepads(): boolean {
  try {
    return Boolean(navigator.getGamepads());
  } catch {
    return false;
  }
}
