// Keeps projects in the browser. A page writes only records of its own, so no tab overwrites another's work, and
// opening one project never replaces another.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { JsonObject } from "../../src/index.js";
import { formatDocument } from "./json.js";
import { stemOf } from "./paths.js";
import { encode, type Files, type Origin, type Project } from "./project.js";
import { isSameBytes } from "./saving.js";

/** Larger files are stored apart, so that an edit does not write the level again. */
const INLINE_BYTES = 1 << 16;

/** Each file's bytes, or its key among the large files. */
type StoredFiles = Map<string, Uint8Array | string>;

export interface Kept {
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  /** The record that its page started from. While that has the same time, this one holds all its work. */
  parent?: { id: string; time: number };
  /** Set if another tab wrote the parent, which then stays as that tab's version. */
  isBranch?: boolean;
  /** False for a sample or a folder that was only looked at. */
  isWork: boolean;
  name: string;
  scene: string;
  files: StoredFiles;
  saved: StoredFiles;
  scratch: string[];
  edited?: string[];
  folder?: FileSystemDirectoryHandle;
}

interface Schema extends DBSchema {
  projects: { key: string; value: Kept };
  large: { key: string; value: Uint8Array };
}

type Identity = Pick<Kept, "id" | "parent" | "isBranch" | "isWork"> & { opened: Files };

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const largeKeysOf = ({ files, saved }: Kept) =>
  [...files.values(), ...saved.values()].filter((file) => typeof file === "string");
const differs = (a: Files, b: Files) =>
  a.size !== b.size || [...a].some(([path, bytes]) => !isSameBytes(bytes, b.get(path)));

export class Store {
  private readonly identities = new WeakMap<Origin, Identity>();
  private readonly largeKeys = new WeakMap<Uint8Array, string>();

  /** `own` has the ids of the records that this tab has written, and gains those that it writes. */
  static async open(own: Set<string>): Promise<Store> {
    const database = await openDB<Schema>("camrig-projects", 1, {
      upgrade(created) {
        created.createObjectStore("projects", { keyPath: "id" });
        created.createObjectStore("large");
      },
    });
    const store = new Store(database, own);
    await store.migrate();
    await store.tidy();
    return store;
  }

  private constructor(
    private readonly database: IDBPDatabase<Schema>,
    private readonly own: Set<string>,
  ) {}

  /** The newest first, without the earlier states of a project. */
  async list(): Promise<Kept[]> {
    const all = await this.database.getAll("projects");
    return all.filter((kept) => !isSuperseded(kept, all)).sort((a, b) => b.time - a.time);
  }

  /** The record that this page keeps the project in. */
  idOf({ origin }: Project): string | undefined {
    return this.identities.get(origin)?.id;
  }

  /** Whether the record is the project's own, or the one that it started from. */
  holds({ id, time }: Kept, { origin }: Project): boolean {
    const identity = this.identities.get(origin);
    return id === identity?.id || (id === identity?.parent?.id && time === identity.parent.time);
  }

  async load(kept: Kept): Promise<Project> {
    const large = new Map<string, Uint8Array | undefined>();
    for (const key of new Set(largeKeysOf(kept))) large.set(key, await this.database.get("large", key));
    const fetch = (stored: StoredFiles) => {
      const files = new Map<string, Uint8Array>();
      for (const [path, file] of stored) {
        const bytes = typeof file === "string" ? large.get(file) : file;
        if (bytes) files.set(path, bytes);
        if (bytes && typeof file === "string") this.largeKeys.set(bytes, file);
      }
      return files;
    };
    const { id, time, isWork, name, scene, scratch, edited, folder } = kept;
    const project = {
      origin: { name, folder, scratch, edited, saved: fetch(kept.saved) },
      scene,
      files: fetch(kept.files),
    };
    const isBranch = !this.own.has(id);
    this.identities.set(project.origin, { id: newId(), parent: { id, time }, isBranch, isWork, opened: project.files });
    return project;
  }

  /** All or nothing. It is under way when the call returns, so a reload that follows at once loses nothing. */
  async save({ origin, scene, files }: Project, isWork = false): Promise<void> {
    const identity = this.identities.get(origin) ?? { id: newId(), isWork, opened: new Map(origin.saved) };
    this.identities.set(origin, identity);
    identity.isWork ||= differs(files, identity.opened);
    const transaction = this.database.transaction(["projects", "large"], "readwrite");
    const requests: Promise<unknown>[] = [transaction.done];
    const large = new Map<string, Uint8Array>();
    const put = (bytes: Uint8Array) => {
      if (bytes.length <= INLINE_BYTES) return bytes;
      const key = this.largeKeys.get(bytes) ?? newId();
      if (!this.largeKeys.has(bytes)) requests.push(transaction.objectStore("large").put(bytes, key));
      this.largeKeys.set(bytes, key);
      large.set(key, bytes);
      return key;
    };
    const putAll = (all: Files): StoredFiles => new Map([...all].map(([path, bytes]) => [path, put(bytes)]));
    const { id, parent, isBranch } = identity;
    this.own.add(id);
    const kept = { ...origin, id, parent, isBranch, isWork: identity.isWork, time: Date.now(), scene };
    requests.push(
      transaction.objectStore("projects").put({ ...kept, files: putAll(files), saved: putAll(origin.saved) }),
    );
    transaction.commit();
    await Promise.all(requests);
    // Another page may have tidied away a file that only this page's undo history held.
    for (const [key, bytes] of large) {
      if (!(await this.database.getKey("large", key))) await this.database.put("large", bytes, key);
    }
  }

  async forget(kept: Kept): Promise<void> {
    await this.tidy(kept.id);
  }

  /** Deletes what another record holds as well, and all but the newest of what was only looked at. */
  private async tidy(unwanted?: string): Promise<void> {
    const transaction = this.database.transaction(["projects", "large"], "readwrite");
    const [projects, large] = [transaction.objectStore("projects"), transaction.objectStore("large")];
    const all = (await projects.getAll()).sort((a, b) => b.time - a.time);
    const stays = (kept: Kept, i: number) => kept.id !== unwanted && !isSuperseded(kept, all) && (kept.isWork || i < 4);
    const used = new Set(all.filter(stays).flatMap(largeKeysOf));
    for (const [i, kept] of all.entries()) if (!stays(kept, i)) await projects.delete(kept.id);
    for (const key of await large.getAllKeys()) if (!used.has(key)) await large.delete(key);
    await transaction.done;
  }

  /** Version 0.1.0 kept one project, with its documents parsed, and its scene's name under "/scene". */
  private async migrate(): Promise<void> {
    const old = await openDB("camrig-editor", 1, { upgrade: (created) => created.createObjectStore("files") });
    const table = old.transaction("files").store;
    const [names, contents] = await Promise.all([table.getAllKeys(), table.getAll() as Promise<unknown[]>]);
    const scene = contents[names.indexOf("/scene")];
    if (typeof scene === "string") {
      const bytesOf = (file: unknown) =>
        file instanceof Uint8Array ? file : encode(formatDocument(file as JsonObject));
      const entries = names.flatMap((name, i) =>
        name === "/scene" ? [] : [[name as string, bytesOf(contents[i])] as const],
      );
      const origin = { name: stemOf(scene), saved: new Map<string, Uint8Array>(), scratch: [] };
      await this.save({ origin, scene, files: new Map(entries) }, true);
      await old.clear("files");
    }
    old.close();
  }
}

function isSuperseded({ id, time }: Kept, all: readonly Kept[]): boolean {
  return all.some(({ parent, isBranch }) => !isBranch && parent?.id === id && parent.time === time);
}
