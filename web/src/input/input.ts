import type { View } from "../view.js";
import { Pointers, type PointerOptions } from "./pointers.js";
import { addGamepad, canReadGamepads, Keys, noRates, type KeyMap, type Rates } from "./sticks.js";

export interface InputOptions extends PointerOptions {
  /** Where keys are heard: the element while it has focus, unless you give `window`, or false for nowhere. */
  keys?: EventTarget | false;
  keyMap?: Partial<KeyMap>;
  /** One gamepad's index, or false for none. By default all count. */
  gamepad?: number | false;
  /** Told whenever there is input to step, for a page that draws only on demand. */
  onInput?: () => void;
}

const ZOOM_NOTCHES_PER_SECOND = 6;
const clamped = (rate: number) => Math.max(-1, Math.min(rate, 1));

/** An element's mouse, touch and keys, and the gamepads, feeding a view. `view.attach` makes one. */
export class Input {
  /** What keys and gamepads held at the last step. `right` and `forward` can move the hero too. */
  readonly rates: Readonly<Rates> = noRates();
  private readonly listening = new AbortController();
  private readonly pointers: Pointers;
  private readonly keys: Keys;
  private readonly readsGamepads: boolean;

  /** @internal */
  constructor(
    private readonly view: View,
    private readonly element: HTMLElement,
    private readonly options: InputOptions,
  ) {
    view.link.checkOpen();
    this.pointers = new Pointers(view, element, options);
    this.keys = new Keys(options.keyMap);
    this.readsGamepads = options.gamepad !== false && canReadGamepads();
    this.listenToPointers();
    if (options.keys !== false) this.listenToKeys(options.keys ?? element);
    view.link.inputs.push(this);
  }

  /** Releases whatever is held, and leaves the element as it was. Disposing the world does this too. */
  detach(): void {
    const { view } = this;
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    view.link.inputs = view.link.inputs.filter((input) => input !== this);
    if (this.pointers.isLocked) this.element.ownerDocument.exitPointerLock();
    if (!view.exists) return;
    this.pass(noRates());
    view.setPointer(0.5, 0.5, "away");
  }

  /** @internal Gamepads have no events, so each step asks. */
  beforeStep(realDt: number): void {
    if (!this.view.exists) return this.detach();
    const { gamepad } = this.options;
    const rates = noRates();
    this.keys.addTo(rates);
    for (const pad of this.readsGamepads ? navigator.getGamepads() : []) {
      if (pad && (gamepad ?? pad.index) === pad.index) addGamepad(rates, pad);
    }
    this.pass(rates);
    if (rates.zoom !== 0 && realDt > 0)
      this.view.zoomBy(this.rates.zoom * ZOOM_NOTCHES_PER_SECOND * Math.min(realDt, 0.1));
    if (this.pointers.beforeStep() || Object.values(rates).some(Boolean)) this.options.onInput?.();
  }

  /** Only changes are passed on, so that the game can hold the view's sticks itself. */
  private pass(sum: Rates): void {
    const { view, rates: before } = this;
    const speed = Math.max(Math.hypot(sum.right, sum.forward), 1);
    const [right, forward] = [sum.right / speed, sum.forward / speed];
    const [up, lookRight, lookUp, zoom] = [sum.up, sum.lookRight, sum.lookUp, sum.zoom].map(clamped);
    if (right !== before.right || forward !== before.forward || up !== before.up) view.setMove(right, forward, up);
    if (lookRight !== before.lookRight || lookUp !== before.lookUp) view.setLook(lookRight, lookUp);
    Object.assign(this.rates, { right, forward, up, lookRight, lookUp, zoom });
  }

  private on<K extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ): void {
    const listener = (event: Event) => {
      handle(event as HTMLElementEventMap[K]);
      this.options.onInput?.();
    };
    target.addEventListener(type, listener, { signal: this.listening.signal, passive: false });
  }

  private onDetach(undo: () => void): void {
    this.listening.signal.addEventListener("abort", undo);
  }

  private listenToPointers(): void {
    const { element, pointers } = this;
    const { touchAction } = element.style;
    element.style.touchAction = "none";
    this.onDetach(() => (element.style.touchAction = touchAction));
    this.on(element, "pointerdown", (event) => pointers.press(event));
    this.on(element, "pointermove", (event) => pointers.move(event));
    this.on(element, "pointerup", (event) => pointers.release(event));
    this.on(element, "pointercancel", (event) => pointers.release(event));
    this.on(element, "pointerleave", (event) => pointers.leave(event));
    this.on(element, "click", (event) => pointers.click(event));
    this.on(element, "wheel", (event) => pointers.wheel(event));
    this.on(element, "contextmenu", (event) => event.preventDefault());
  }

  private listenToKeys(target: EventTarget): void {
    const { element, keys } = this;
    if (target === element && !element.hasAttribute("tabindex")) {
      element.tabIndex = 0;
      this.onDetach(() => element.removeAttribute("tabindex"));
    }
    this.on(target, "keydown", (event) => keys.press(event));
    this.on(target, "keyup", (event) => keys.release(event));
    this.on(target, "blur", () => keys.releaseAll());
  }
}
