const DEAD_ZONE = 0.15;

/** The axes of the two sticks. Without the standard mapping, a trigger may lie among them, at rest at one end. */
function sticksOf({ mapping, axes }: Gamepad): number[] {
  if (mapping === "standard") return [0, 1, 2, 3];
  const centred = [...axes.keys()].filter((index) => index < 2 || Math.abs(axes[index]) < 0.9);
  // Some drivers give 0 for a trigger until it is first pulled. Theirs are the third axis and the sixth.
  return centred.length === axes.length && axes.length >= 6 ? [0, 1, 3, 4] : centred;
}

/** Reads gamepads as two sticks and two buttons. */
export class Pads {
  /** As each pad was when first seen, which is the best guess at its rest. */
  private readonly sticks = new Map<string, number[]>();

  /** The left stick's right and up, and then the right one's. */
  read(pads: readonly (Gamepad | null)[]): { axes: number[]; jump: boolean; sprint: boolean } {
    const connected = pads.filter((pad) => pad?.connected) as Gamepad[];
    const pad = connected.find(({ mapping }) => mapping === "standard") ?? connected.at(0);
    if (!pad) return { axes: [0, 0, 0, 0], jump: false, sprint: false };
    const key = `${pad.index} ${pad.id}`;
    const sticks = this.sticks.get(key) ?? sticksOf(pad);
    this.sticks.set(key, sticks);
    const axes = [1, -1, 1, -1].map((sign, i) => {
      const value = sign * (pad.axes[sticks[i]] ?? 0);
      return (
        (Math.sign(value) * Math.min(Math.max(Math.abs(value) - DEAD_ZONE, 0), 1 - DEAD_ZONE)) / (1 - DEAD_ZONE) + 0
      );
    });
    const pressed = (index: number) => pad.buttons[index]?.pressed ?? false;
    return { axes, jump: pressed(0), sprint: pressed(pad.mapping === "standard" ? 7 : 5) };
  }
}
