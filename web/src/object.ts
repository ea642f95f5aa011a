import { CamrigError } from "./error.js";
import type { Arena } from "./native/arena.js";
import type { At } from "./native/exports.js";
import { bool } from "./native/layout.js";
import { readError, type Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { putValue, readValue } from "./native/values.js";
import type { Changes, Checked, HasPaths, Path, PATHS, ReadAt, ValueAt } from "./paths.js";
import type { Json, JsonObject, Point } from "./types.js";

/** What a file could hold; also a vector as `{x, y, z}`, and an object in place of its name. */
export type Value = null | boolean | number | string | Point | WorldObject | readonly Value[] | Fields;
export interface Fields {
  readonly [key: string]: Value | undefined;
}

/** Anything in a world that has fields. */
export class WorldObject {
  declare readonly [PATHS]: object;
  /** Private, so that a clone or JSON of the object does not take the whole module along. */
  readonly #link: Link;

  /** @internal */
  constructor(
    link: Link,
    /** @internal */ readonly index: number,
    /** @internal */ readonly generation: number,
    /** @internal */ readonly viewTag = 0,
  ) {
    this.#link = link;
  }

  /** @internal */
  get link(): Link {
    return this.#link;
  }

  /** False once it is destroyed, or its world disposed. */
  get exists(): boolean {
    const { link } = this;
    return link.world !== 0 && link.c.camrig_kind_of(link.world, this.id(link.begin())) !== 0;
  }

  /** Empty once it is destroyed. */
  get name(): string {
    const { link } = this;
    const name = link.world && link.c.camrig_name_of(link.world, this.id(link.begin()));
    return name ? link.heap.text(name) : "";
  }

  /** What is at a path such as "additives.collision.halflife". The empty path is the whole object. */
  get<O extends HasPaths, P extends string = "">(this: O, path?: Path<O, P>): ReadAt<O, P>;
  get<O extends HasPaths, P extends string>(this: O, path: Path<O, P>, options: { omitDefaults?: boolean }): Json;
  get(path = "", { omitDefaults = false } = {}): unknown {
    const { link } = this;
    const m = link.begin();
    link.c.camrig_default_edit_options(m.result, link.world);
    bool.write(link.heap, m.result + structs.editOptions.offsets.omitDefaults, omitDefaults);
    return takeValue(link, link.c.camrig_get(link.world, this.id(m), m.text(path), m.result));
  }

  /** Replaces what is at the path. Keys that an object leaves out take their defaults, and "[+]" appends. */
  set<O extends HasPaths, P extends string, V = object>(
    this: O,
    path: Path<O, P>,
    value: Checked<V, ValueAt<O, P>>,
  ): void;
  set(path: string, value: Value): void {
    const { link } = this;
    const m = link.begin();
    link.writes++;
    link.check(link.c.camrig_set(link.world, this.id(m), m.text(path), putField(link, m, value), 0));
  }

  /** Changes only the paths that it names, and merges objects that have no "type". After a failure the rest stand. */
  override<O extends HasPaths>(this: O, changes: Changes<O>): void;
  override(changes: Fields): void {
    const { link } = this;
    const m = link.begin();
    link.writes++;
    if (link.c.camrig_override(link.world, this.id(m), putField(link, m, changes), 0, m.result) !== 0) {
      throw readError(link.heap, m.result);
    }
  }

  /** Puts the value before an item of a list, such as "additives[0]". */
  insert<O extends HasPaths, P extends string, V = object>(
    this: O,
    path: Path<O, P>,
    value: Checked<V, ValueAt<O, P>>,
  ): void;
  insert(path: string, value: Value): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_insert(link.world, this.id(m), m.text(path), putField(link, m, value), 0));
  }

  remove<O extends HasPaths, P extends string>(this: O, path: Path<O, P>): void;
  remove(path: string): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_remove(link.world, this.id(m), m.text(path)));
  }

  /** Resolves the path once, for a field that is written every frame. */
  setter<O extends HasPaths, P extends string>(this: O, path: Path<O, P>): (value: ValueAt<O, P>) => void;
  setter(path: string): (value: Value) => void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_resolve(link.world, this.id(m), m.text(path), m.result));
    const handle = link.heap.bytes(m.result, structs.handle.size).slice();
    return (value) => {
      const arena = link.begin();
      link.writes++;
      link.check(link.c.camrig_set_by_handle(link.world, arena.copy(handle), putField(link, arena, value)));
    };
  }

  /** For an entity, a group, a camera, or a profile that is not in use. It does nothing once the world is disposed. */
  destroy(): void {
    const { link } = this;
    if (link.world === 0) return;
    link.check(link.c.camrig_destroy(link.world, this.id(link.begin())));
    link.revision++;
  }

  /** In JSON an object is its name, as it is in a file. */
  toJSON(): unknown {
    return this.name;
  }

  /** @internal */
  id(arena: Arena): At {
    return arena.id(this.index, this.generation, this.viewTag);
  }
}

/** An id of another world could name something else in this one. */
function owned(link: Link, object: WorldObject): WorldObject {
  if (object.link !== link) throw new CamrigError("mismatch", "", "the object is not one of this world's");
  return object;
}

/** @internal A zero id for no object. */
export function putId(link: Link, arena: Arena, object: WorldObject | null | undefined): At {
  return object ? owned(link, object).id(arena) : arena.id(0, 0, 0);
}

/** @internal */
export function putField(link: Link, arena: Arena, value: unknown): At {
  return putValue(arena, value, (item) => (item instanceof WorldObject ? owned(link, item) : undefined));
}

/** @internal Reads and frees what a call returned. */
export function takeValue(link: Link, at: At): Json {
  if (!at) link.fail();
  const value = readValue(link.heap, at);
  link.c.camrig_free_value(link.world, at);
  return value;
}

/** @internal */
export function saveObject(object: WorldObject): JsonObject {
  const { link } = object;
  const m = link.begin();
  const tree = link.c.camrig_save(link.world, object.id(m), 0, m.result);
  if (!tree) throw readError(link.heap, m.result);
  const saved = readValue(link.heap, tree) as JsonObject;
  link.c.camrig_free_tree(tree);
  return saved;
}
