import * as THREE from "three";
import type { Entity, JsonObject } from "../../src/index.js";
import { fieldsOf } from "../engine/fields.js";
import type { Run } from "../engine/run.js";
import { isObject } from "../files/values.js";
import type { Subject } from "../model/subject.js";
import type { GaitName } from "../play/gaits.js";
import { OVERVIEW_LAYER } from "./lines.js";

export const VOLUME_KEYS = ["tug_volume", "influence_field"] as const;

const glass = (color: number) =>
  new THREE.MeshBasicMaterial({ color, transparent: true, opacity: 0.06, depthWrite: false, side: THREE.BackSide });
const PAINT = {
  hero: new THREE.MeshLambertMaterial({ color: 0xff9f43 }),
  other: new THREE.MeshLambertMaterial({ color: 0x5ccfe6 }),
  visor: new THREE.MeshLambertMaterial({ color: 0x1d2330 }),
  camera: new THREE.MeshBasicMaterial({ color: 0xffffff }),
  tug_volume: glass(0xb07cf2),
  influence_field: glass(0x3bb8d8),
};

function figure(paint: THREE.Material, gait?: GaitName): THREE.Mesh[] {
  const slab = (width: number, length: number, height: number, y: number, z: number) =>
    new THREE.BoxGeometry(width, length, height).translate(0, y, z);
  if (gait === "car")
    return [
      new THREE.Mesh(slab(1.7, 4, 0.7, 0, 0.5), paint),
      new THREE.Mesh(slab(1.4, 1.8, 0.5, -0.3, 1.1), PAINT.visor),
    ];
  if (gait === "aircraft")
    return [slab(1, 7, 1, 0, 0), slab(8, 1.5, 0.15, 0.5, 0), slab(0.15, 1, 1.5, -3, 1)].map(
      (part) => new THREE.Mesh(part, paint),
    );
  const body = new THREE.CapsuleGeometry(0.3, 1.15, 6, 16).rotateX(Math.PI / 2).translate(0, 0, 0.875);
  const visor = new THREE.BoxGeometry(0.36, 0.16, 0.12).translate(0, 0.25, 1.45);
  return [new THREE.Mesh(body, paint), new THREE.Mesh(visor, PAINT.visor)];
}

function volumeShape({ space, world }: Run, volume: JsonObject): THREE.BufferGeometry {
  const radius = (volume.radius as number) / world.unitsPerMetre;
  if (volume.shape === "box") {
    const size = space.written(volume.size as number[]);
    return new THREE.BoxGeometry(...size.toArray().map(Math.abs));
  }
  const spine = volume.shape === "capsule" ? (volume.height as number) / world.unitsPerMetre - 2 * radius : 0;
  return new THREE.CapsuleGeometry(radius, Math.max(spine, 0), 8, 24).rotateX(Math.PI / 2);
}

function overviewOnly(mesh: THREE.Mesh): THREE.Mesh {
  mesh.layers.set(OVERVIEW_LAYER);
  return mesh;
}

function entityParts(run: Run, entity: Entity, gait: GaitName | undefined, moves: boolean): THREE.Mesh[] {
  const fields = fieldsOf(entity);
  const volumes = VOLUME_KEYS.flatMap((key) => {
    const volume = fields[key];
    return isObject(volume) && volume.shape !== "host" ? [new THREE.Mesh(volumeShape(run, volume), PAINT[key])] : [];
  });
  if (gait || moves) return [...figure(gait ? PAINT.hero : PAINT.other, gait), ...volumes.map(overviewOnly)];
  const gem = new THREE.Mesh(new THREE.OctahedronGeometry(fields.parent ? 0.08 : 0.25), PAINT.other);
  const isSight = fields.tug_source || (!fields.parent && volumes.length === 0);
  return [isSight ? gem : overviewOnly(gem), ...volumes.map(overviewOnly)];
}

/** Something to see, and to click, for each entity and camera. */
export class Markers extends THREE.Group {
  private readonly subjects = new Map<THREE.Object3D, Subject>();

  rebuild(run: Run, hero: string | undefined, gait: GaitName, movers: ReadonlySet<unknown>): void {
    this.traverse((part) => (part as Partial<THREE.Mesh>).geometry?.dispose());
    this.clear();
    this.subjects.clear();
    for (const entity of run.world.list("entity")) {
      const { name } = entity;
      this.mark({ kind: "entity", name }, entityParts(run, entity, name === hero ? gait : undefined, movers.has(name)));
    }
    for (const { name } of run.world.list("camera")) {
      this.mark({ kind: "camera", name }, [overviewOnly(new THREE.Mesh(new THREE.SphereGeometry(0.12), PAINT.camera))]);
    }
  }

  place({ world, space }: Run): void {
    for (const [marker, { kind, name }] of this.subjects) {
      const camera = kind === "camera" ? world.find(kind, name) : null;
      const pose = camera ? camera.state().final : world.find("entity", name)?.pose();
      marker.visible = pose !== undefined && (kind === "entity" || camera !== null);
      if (!pose) continue;
      marker.position.copy(space.point(pose.position));
      marker.quaternion.copy(space.rotation(pose.rotation));
    }
  }

  /** A first-person camera is inside its character, and must not see the visor from behind. */
  withoutThoseAround(eye: THREE.Vector3, draw: () => void): void {
    const isAround = ({ visible, position }: THREE.Object3D) =>
      visible && Math.hypot(eye.x - position.x, eye.y - position.y) < 0.5 && Math.abs(eye.z - position.z - 1) < 1.1;
    const hidden = this.children.filter(isAround);
    for (const marker of hidden) marker.visible = false;
    draw();
    for (const marker of hidden) marker.visible = true;
  }

  /** A solid thing wins over a volume round it. */
  pick(raycaster: THREE.Raycaster): Subject | undefined {
    const hits = raycaster.intersectObject(this).map(({ object }) => object as THREE.Mesh);
    const hit = hits.find(({ material }) => !(material as THREE.Material).transparent) ?? hits[0];
    return hit?.parent ? this.subjects.get(hit.parent) : undefined;
  }

  positionOf(kind: string, name: string | undefined): THREE.Vector3 | undefined {
    return [...this.subjects].find(([, subject]) => subject.kind === kind && subject.name === name)?.[0].position;
  }

  private mark(subject: Subject, parts: THREE.Mesh[]): void {
    const marker = new THREE.Group().add(...parts);
    this.subjects.set(marker, subject);
    this.add(marker);
  }
}
