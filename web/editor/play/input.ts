import { drag, isTyping } from "../ui/dom.js";
import { Pads } from "./gamepad.js";

const DEGREES_A_PIXEL = 0.25;
const KEYS = /^(Key[WASD]|Arrow\w+|Shift\w+|Space)$/;

/** Rates are from -1 to 1. Positive `look` and `mouse` turn the view right and up. */
export interface Controls {
  move: { right: number; forward: number };
  look: { right: number; up: number };
  /** Degrees, and notches, since the last frame. */
  mouse: { right: number; up: number };
  zoom: number;
  sprint: boolean;
  jump: boolean;
}

/** The keyboard, the mouse over the game's view, and a gamepad. */
export class Input {
  private readonly held = new Set<string>();
  private readonly pads = new Pads();
  private mouse = { right: 0, up: 0 };
  private zoom = 0;

  constructor(screen: HTMLElement, isDriving: () => boolean) {
    addEventListener("keydown", (event) => {
      const isForForm = isTyping(event) || (event.target as Element).closest("select, dialog, input") !== null;
      if (!isDriving() || isForForm || event.ctrlKey || event.metaKey || !KEYS.test(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
    });
    addEventListener("keyup", (event) => this.held.delete(event.code) && event.preventDefault());
    addEventListener("blur", () => this.held.clear());
    screen.onpointerdown = (start) =>
      drag(start, (event) => {
        if (!isDriving()) return;
        this.mouse.right += event.movementX * DEGREES_A_PIXEL;
        this.mouse.up -= event.movementY * DEGREES_A_PIXEL;
      });
    screen.addEventListener("wheel", (event) => (this.zoom -= isDriving() ? event.deltaY / 100 : 0), { passive: true });
  }

  /** Forgets the mouse's travel. */
  read(): Controls {
    const { axes, jump, sprint } = this.pads.read(navigator.getGamepads?.() ?? []);
    const { held, mouse, zoom } = this;
    const keys = (plus: string, minus: string) => Number(held.has(plus)) - Number(held.has(minus));
    [this.mouse, this.zoom] = [{ right: 0, up: 0 }, 0];
    return {
      move: { right: keys("KeyD", "KeyA") || axes[0], forward: keys("KeyW", "KeyS") || axes[1] },
      look: { right: keys("ArrowRight", "ArrowLeft") || axes[2], up: keys("ArrowUp", "ArrowDown") || axes[3] },
      mouse,
      zoom,
      sprint: held.has("ShiftLeft") || held.has("ShiftRight") || sprint,
      jump: held.has("Space") || jump,
    };
  }
}
