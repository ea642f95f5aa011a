import { render } from "preact";
import { byId } from "./dom.js";
import { Icon } from "./icons.js";

let timer = 0;

function show(text: string, kind: "error" | "note"): void {
  const box = byId("message");
  clearTimeout(timer);
  box.className = kind;
  render(
    <>
      <span>{text}</span>
      <button class="icon" aria-label="Dismiss" onClick={clearMessage}>
        <Icon name="close" />
      </button>
    </>,
    box,
  );
  if (kind === "note") timer = window.setTimeout(clearMessage, 10000);
}

export const showNote = (text: string): void => show(text, "note");
/** It stays until it is dismissed, or the project changes. */
export const showError = (error: unknown): void =>
  show(error instanceof Error ? error.message : String(error), "error");
export const clearMessage = (): void => render(null, byId("message"));

/** Shows what the action throws. Returns whether it succeeded. */
export function attempt(action: () => unknown): boolean {
  try {
    const result = action();
    if (result instanceof Promise) result.catch(showError);
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}
