// Writes a scene in other axes and units, so that everything in it stays where it is.
import { Matrix4, Vector3 } from "three";
import type { Json, JsonObject } from "../../src/index.js";
import type { Field } from "../engine/catalogue.js";
import type { Engine } from "../engine/engine.js";
import { axesOf, type Axes } from "../engine/fields.js";
import { readTrack } from "../engine/readers.js";
import { extensionOf, freeName, stemOf } from "../files/paths.js";
import { sceneOf, takenPaths, withFile, withScene, type Project } from "../files/project.js";
import { formatTrack } from "../files/track.js";
import { isObject, isVector, listOf } from "../files/values.js";
import { Walker } from "./walk.js";

const LENGTHS = ["length", "point", "offset", "extent"];
const tidy = (number: number) => Number(number.toPrecision(13)) + 0;

export const VECTORS = ["point", "offset", "direction", "extent", "per_axis"];
export const hasLength = (field: Field): boolean => LENGTHS.includes(field.kind);

export class Conversion {
  private readonly turn: Matrix4;
  private readonly scale: number;

  constructor(engine: Engine, from: Axes, to: Axes) {
    const toEditor = ({ convention }: Axes) => engine.basis({ convention, unitsPerMetre: 1 });
    this.turn = toEditor(to).invert().multiply(toEditor(from));
    this.scale = to.unitsPerMetre / from.unitsPerMetre;
  }

  value(value: Json, field: Field): Json {
    const scale = hasLength(field) ? this.scale : 1;
    if (typeof value === "number") return scale === 1 ? value : tidy(value * scale);
    if (field.name === "boxes" && isObject(value)) return sortCorners(value);
    if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.key(key), item]));
    if (!VECTORS.includes(field.kind) || !isVector(value)) return value;
    const parts = this.vector(new Vector3().fromArray([...value, 0]), scale).toArray();
    return field.kind === "extent" || field.kind === "per_axis" ? parts.map(Math.abs) : parts;
  }

  vector(vector: Vector3, scale = this.scale): Vector3 {
    return new Vector3(...vector.clone().applyMatrix4(this.turn).multiplyScalar(scale).toArray().map(tidy));
  }

  /** A noise profile's channels and a body's locks are named after the axes. */
  private key(key: string): string {
    return key.replace(/(?<=^|\.|lock_)[xyz]$/, (axis) => {
      const turned = this.vector(new Vector3().setComponent("xyz".indexOf(axis), 1)).toArray();
      return "xyz"[turned.findIndex((part) => part !== 0)];
    });
  }
}

function sortCorners(box: JsonObject): JsonObject {
  const corner = (pick: typeof Math.min) =>
    (box.min as number[]).map((part, i) => pick(part, (box.max as number[])[i]));
  return { ...box, min: corner(Math.min), max: corner(Math.max) };
}

/** A CSV track is read in its scene's axes, whatever those are. */
export function csvTracksOf(project: Project): string[] {
  const tracks = listOf(sceneOf(project), "entities").map(({ track }) => track);
  return [...new Set(tracks.filter((track) => typeof track === "string" && extensionOf(track) === ".csv"))] as string[];
}

/** With `copiesTracks`, the scene gets converted copies of its CSV tracks. */
export function withAxes(engine: Engine, project: Project, to: Axes, copiesTracks: boolean): Project {
  const conversion = new Conversion(engine, axesOf(sceneOf(project)), to);
  const copies = new Map<Json, string>();
  for (const path of copiesTracks ? csvTracksOf(project) : []) {
    const copy = freeName(`${stemOf(path)}_${to.convention}`, takenPaths(project), ".csv");
    const keys = readTrack(project.files, path).map((key) => ({
      ...key,
      position: conversion.vector(new Vector3().copy(key.position)),
    }));
    project = withFile(project, copy, formatTrack(keys));
    copies.set(path, copy);
  }
  return withScene(project, (scene) => {
    Object.assign(
      scene,
      new Walker(engine.catalogue, (value, field) => conversion.value(value, field)).document(project.scene, scene),
    );
    for (const entity of listOf(scene, "entities"))
      if (copies.has(entity.track)) entity.track = copies.get(entity.track) ?? null;
    if (to.convention !== axesOf(scene).convention) scene.axes = to.convention;
    if (to.unitsPerMetre !== axesOf(scene).unitsPerMetre) scene.units_per_metre = to.unitsPerMetre;
  });
}
