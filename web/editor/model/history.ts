const MAX_STEPS = 500;

/** Undo and redo over states that are never changed. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private gesture: object | undefined;

  constructor(public present: T) {}

  /** States that come in a row with the same `gesture`, such as one drag, are one step. */
  push(state: T, gesture?: object): void {
    if (!gesture || gesture !== this.gesture) this.past.push(this.present);
    if (this.past.length > MAX_STEPS) this.past.shift();
    [this.present, this.future, this.gesture] = [state, [], gesture];
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop() as T;
    this.gesture = undefined;
  }
}
