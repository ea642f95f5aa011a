import type { Vec3 } from "../../src/index.js";

export interface Key {
  t: number;
  position: Vec3;
  yaw: number;
  pitch: number;
  roll: number;
  teleport: boolean;
}

/** As CSV. Pitch and roll get a column only if some key has them. */
export function formatTrack(keys: readonly Key[]): Uint8Array {
  const angles = (["yaw", "pitch", "roll"] as const).filter((name) => name === "yaw" || keys.some((key) => key[name]));
  const rows = keys.map((key) => {
    const { x, y, z } = key.position;
    const pose = [x, y, z, ...angles.map((name) => key[name])].map((number) => Number(number.toFixed(4)));
    return [Number(key.t.toFixed(6)), ...pose, Number(key.teleport)].join();
  });
  return new TextEncoder().encode(`t,x,y,z,${angles.join()},teleport\n${rows.join("\n")}\n`);
}
