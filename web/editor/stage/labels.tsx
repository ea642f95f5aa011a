// What lies over the overview's picture: names, and points to drag.
import { Plane, Vector3, type Camera, type Ray } from "three";
import type { Vec3 } from "../../src/index.js";
import type { Label } from "../engine/drawing.js";
import { movePoint, type Point } from "../model/points.js";
import type { Session } from "../model/session.js";
import { drag } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";

const MOST = 150;

/** Those that are on the screen, each with the style that puts it there. */
function onScreen<T extends { position: Vec3 }>(things: readonly T[], camera: Camera) {
  return things
    .map((thing) => ({ thing, at: new Vector3().copy(thing.position).project(camera) }))
    .filter(({ at }) => Math.max(Math.abs(at.x), Math.abs(at.y), Math.abs(at.z)) < 1)
    .slice(0, MOST)
    .map(({ thing, at }) => ({
      thing,
      isRight: at.x > 0.5,
      style: { left: `${50 + 50 * at.x}%`, top: `${50 - 50 * at.y}%` },
    }));
}

export function Labels({ labels, camera }: { labels: readonly Label[]; camera: Camera }) {
  const colourOf = ({ colour }: Label) => `#${colour.toString(16).padStart(6, "0")}`;
  return (
    <div class="labels">
      {onScreen(labels, camera).map(({ thing, isRight, style }) => (
        <span class={isRight ? "leftward" : ""} style={{ ...style, color: colourOf(thing) }}>
          {thing.text}
        </span>
      ))}
    </div>
  );
}

interface PointsProps {
  session: Session;
  points: readonly Point[];
  camera: Camera;
  rayAt: (event: MouseEvent) => Ray;
  onGrab: () => void;
}

/** A point moves on the level, or up and down with Shift. In 2D it moves in the plane of the game. */
export function Points({ session, points, camera, rayAt, onGrab }: PointsProps) {
  const grab = (start: PointerEvent, point: Point) => {
    const { selection, space } = session;
    const rises = start.shiftKey && !space.flat;
    const facing = space.flat
      ? new Vector3(0, 1, 0)
      : rises
        ? rayAt(start).direction.clone().setZ(0).normalize()
        : new Vector3(0, 0, 1);
    const plane = new Plane().setFromNormalAndCoplanarPoint(facing, point.position);
    const [from, reach] = [
      rayAt(start).intersectPlane(plane, new Vector3()),
      camera.position.distanceTo(point.position),
    ];
    onGrab();
    drag(start, (event) => {
      const moved =
        from &&
        rayAt(event)
          .intersectPlane(plane, new Vector3())
          ?.sub(from)
          .clampLength(0, 2 * reach);
      if (moved && rises) moved.set(0, 0, moved.z);
      if (moved) attempt(() => movePoint(session, selection, point, moved.add(point.position), start));
    });
  };
  return (
    <div class="labels">
      {onScreen(points, camera).map(({ thing, style }) => (
        <button
          key={thing.path}
          class="handle"
          style={style}
          aria-label={`Drag ${thing.path}`}
          title={`${thing.path}. With Shift, up and down.`}
          onPointerDown={(start) => grab(start, thing)}
        />
      ))}
    </div>
  );
}
