export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

export const isTyping = (event: Event): boolean =>
  event.target instanceof Element && event.target.matches("input[type=text], input[type=search], textarea");

/** Calls `move` while the pointer that went down stays down. */
export function drag(start: PointerEvent, move: (event: PointerEvent) => void): void {
  const element = start.currentTarget as HTMLElement;
  element.setPointerCapture(start.pointerId);
  element.addEventListener("pointermove", move);
  element.addEventListener("lostpointercapture", () => element.removeEventListener("pointermove", move), {
    once: true,
  });
}
