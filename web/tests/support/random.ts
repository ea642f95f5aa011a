/** The same numbers for the same seed. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  share(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(this.state ^ (this.state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.share() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

/** Gives a function that returns numbers from `low` to `high`. */
export function seededRandom(seed: number): (low?: number, high?: number) => number {
  const random = new Random(seed);
  return (low = -1, high = 1) => low + random.share() * (high - low);
}
