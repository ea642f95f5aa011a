// A view of a 2D world, as a canvas or a scene graph wants it.
import type { Convention, Vec2 } from "./types.js";

/** In the game's own x and y. */
export interface View2D {
  centre: Vec2;
  /** Of all that is shown. */
  size: Vec2;
  /** The point shown in that corner of the screen. */
  topLeft: Vec2;
  /** What pixel snapping took off the centre. */
  remainder: Vec2;
  /** Of the screen's rightward direction, in degrees from +x toward +y. */
  angle: number;
  cut: boolean;
}

/** The members of the PixiJS container that holds the level. Give it to `Object.assign`. */
export interface Transform2D {
  position: Vec2;
  pivot: Vec2;
  scale: Vec2;
  /** Degrees, clockwise. */
  angle: number;
}

/** For `setTransform` of a canvas. */
export interface Matrix2D {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/** @internal A screen's y runs down, so a world whose y runs up is mirrored. */
export function transformOf({ centre, size, angle }: View2D, axes: Convention, screen: Vec2): Transform2D {
  const flip = axes === "2d" ? -1 : 1;
  const scale = screen.y / size.y;
  return {
    position: { x: screen.x / 2, y: screen.y / 2 },
    pivot: centre,
    scale: { x: scale, y: flip * scale },
    angle: -flip * angle,
  };
}

/** @internal */
export function matrixOf({ position, pivot, scale, angle }: Transform2D): Matrix2D {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [a, b, c, d] = [cos * scale.x, sin * scale.x, -sin * scale.y, cos * scale.y];
  return { a, b, c, d, e: position.x - a * pivot.x - c * pivot.y, f: position.y - b * pivot.x - d * pivot.y };
}
