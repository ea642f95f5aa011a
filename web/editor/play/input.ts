import { drag, isTyping } from "../ui/dom.js";
import type { Controls } from "./driver.js";

const DEGREES_A_PIXEL = 0.25;
const DEAD_ZONE = 0.15;
const KEYS = /^(Key[WASD]|Arrow\w+|Shift\w+|Space)$/;

/** The first gamepad's, in the standard layout. */
function readGamepad() {
  const pad = navigator.getGamepads?.().find((found) => found?.connected);
  const axis = (index: number) => {
    const value = pad?.axes[index] ?? 0;
    return (Math.sign(value) * Math.max(Math.abs(value) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
  };
  return { axis, pressed: (index: number) => pad?.buttons[index]?.pressed ?? false };
}

/** The keyboard, the mouse over the game's view, and a gamepad. */
export class Input {
  private readonly held = new Set<string>();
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
    const { axis, pressed } = readGamepad();
    const { held, mouse, zoom } = this;
    const keys = (plus: string, minus: string) => Number(held.has(plus)) - Number(held.has(minus));
    [this.mouse, this.zoom] = [{ right: 0, up: 0 }, 0];
    return {
      move: { right: keys("KeyD", "KeyA") || axis(0), forward: keys("KeyW", "KeyS") || -axis(1) },
      look: { right: keys("ArrowRight", "ArrowLeft") || axis(2), up: keys("ArrowUp", "ArrowDown") || -axis(3) },
      mouse,
      zoom,
      sprint: held.has("ShiftLeft") || held.has("ShiftRight") || pressed(7),
      jump: held.has("Space") || pressed(0),
    };
  }
}
