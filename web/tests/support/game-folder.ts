// A game's folder of rigs and profiles, each in axes and a layout of its own.
export const GAME_FOLDER: Record<string, string> = {
  "rigs/chase.camrig": `{
    "$schema": "../rig.schema.json",
    "format": 1,
    "axes": "y_up",
    "target": "player",
    "priority": 10,
    "body": {
        "type": "dynamic_orbit",
        "profile": "./orbits/wide.camorbit",
        "offset": [0.0, 1.50, 0.0]
    },
    "aim": "look_at",
    "additives": [
        "collision",
        { "type": "perlin_noise", "profile": "../noise/hand.camnoiseprofile" }
    ]
}
`,
  "rigs/orbits/wide.camorbit":
    '\uFEFF{\r\n\t"$schema": "orbit.json",\r\n\t"format": 1,\r\n\t"axes": "unreal",\r\n\t"units_per_metre": 100,\r\n' +
    '\t"mid": { "height": 10, "radius": 8e2 },\r\n\t"roundness": 0.40\r\n}',
  "rigs/aim.camrig": `{"format": 1, "axes": "unreal", "units_per_metre": 100, "name": "aim",
 "body": {"type": "follow", "offset": [-300, 70, 160]},
 "aim": {"type": "look_at"}}
`,
  "rigs/over.camrig": `{
  "format": 1,
  "preset": "third_person",
  "axes": "unity"
}
`,
  "noise/hand.camnoiseprofile": `{
  "format": 1,
  "axes": "y_up",
  "y": [{"amplitude": 0.010, "frequency": 2}],
  "yaw": [{"amplitude": 0.3}]
}
`,
  "blends.camblendprofile": `{
  "format": 1,
  "default": {"time": 1.0},
  "entries": [
    {"from": "chase", "to": "aim", "time": 0.25},
    {"from": "over", "to": "any", "time": 2}
  ]
}
`,
};

/** The lines that `after` has in place of, or beside, those of `before`; and the lines that went. */
export function lineChanges(before: string, after: string): { added: string[]; removed: string[] } {
  const [old, now] = [before.split("\n"), after.split("\n")];
  while (old.length > 0 && old[0] === now[0]) [old, now].forEach((lines) => lines.shift());
  while (old.length > 0 && old.at(-1) === now.at(-1)) [old, now].forEach((lines) => lines.pop());
  return { added: now.map((line) => line.trim()), removed: old.map((line) => line.trim()) };
}

/** A glTF file with a floor of 40 by 40 units at a height, well away from the origin, and its buffer. */
export function floorModel(uri: string, height: number): { text: string; buffer: Uint8Array } {
  const corners = [30, 30, 30, 70, 70, 70, 30, 30, 70, 70, 70, 30];
  const vertices = [0, 2, 4, 6, 8, 10].flatMap((i) => [corners[i], height, corners[i + 1]]);
  const text = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [{ byteLength: 72, uri }],
  });
  return { text, buffer: new Uint8Array(new Float32Array(vertices).buffer) };
}
