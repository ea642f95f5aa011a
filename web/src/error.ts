/** @internal */
export const RESULTS = [
  "ok",
  "invalid",
  "unknown",
  "stale",
  "limit",
  "busy",
  "no_memory",
  "mismatch",
  "io",
  "retired",
] as const;

export type ErrorCode =
  "ok" | "invalid" | "unknown" | "stale" | "limit" | "busy" | "no_memory" | "mismatch" | "io" | "retired";

/** What every failed call throws. The call has changed nothing. */
export class CamrigError extends Error {
  override readonly name = "CamrigError";

  constructor(
    readonly code: ErrorCode,
    /** A path such as "body.halflife", or an argument's name. */
    readonly place: string,
    readonly reason: string,
    readonly file = "",
  ) {
    super([file, place, reason].filter(Boolean).join(": "));
  }
}

/** @internal The number of a name in its list. Plain JavaScript has no compiler to catch a typo. */
export function choose(names: readonly string[], name: string, place: string): number {
  const index = names.indexOf(name);
  if (index < 0) throw new CamrigError("unknown", place, `is "${name}", but must be one of ${names.join(", ")}`);
  return index;
}
