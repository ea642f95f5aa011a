import type { Project, ProjectFile } from "./project.js";

const FILES = "files";
/** No file has this name. */
const SCENE = "/scene";

const settled = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the browser's storage failed"));
  });

/** Keeps the project in the browser, so that it survives a reload. */
export class Store {
  /** What is stored, so that an edit need not write the level again. */
  private stored: Project | undefined;
  private readonly otherTabs = new BroadcastChannel("camrig-editor");

  static async open(): Promise<Store> {
    const request = indexedDB.open("camrig-editor");
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    return new Store(await settled(request));
  }

  private constructor(private readonly database: IDBDatabase) {
    this.otherTabs.onmessage = () => (this.stored = undefined);
  }

  async load(): Promise<Project | undefined> {
    const table = this.database.transaction(FILES).objectStore(FILES);
    const [names, contents] = await Promise.all([settled(table.getAllKeys()), settled<unknown[]>(table.getAll())]);
    const files = new Map(names.map((name, i) => [name as string, contents[i] as ProjectFile]));
    const scene = contents[names.indexOf(SCENE)];
    files.delete(SCENE);
    return (this.stored = typeof scene === "string" ? { scene, files } : undefined);
  }

  /** All or nothing. */
  save(project: Project): Promise<void> {
    const transaction = this.database.transaction(FILES, "readwrite");
    const table = transaction.objectStore(FILES);
    const before = this.stored?.files;
    if (!before) table.clear();
    for (const name of before?.keys() ?? []) if (!project.files.has(name)) table.delete(name);
    for (const [name, file] of project.files) if (before?.get(name) !== file) table.put(file, name);
    table.put(project.scene, SCENE);
    transaction.commit();
    this.stored = project;
    this.otherTabs.postMessage("saved");
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => {
        this.stored = undefined;
        reject(new Error("The browser could not keep this work for a reload. Save it to a file."));
      };
    });
  }
}
