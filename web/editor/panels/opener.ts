import { extensionOf, RECORDING } from "../files/paths.js";
import { EXTENSIONS, isHidden, isWanted, listFolder, readBytes, readFolder, type Listing } from "../files/read.js";
import { openFiles, openFolder, useFiles, type Opened } from "../model/opening.js";
import type { Session } from "../model/session.js";
import type { Player } from "../play/player.js";
import { ask } from "../ui/dialog.js";
import { attempt, showError, showNote } from "../ui/messages.js";

/** Gives nothing if the user chooses nothing. */
function chooseFiles(properties: { accept?: string; webkitdirectory?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true }, properties);
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve([...(input.files ?? [])])));
}

/** A dropped folder, in a browser that gives no handle to it. */
async function listEntry(folder: FileSystemDirectoryEntry, start = "", listing: Listing = new Map()): Promise<Listing> {
  const reader = folder.createReader();
  const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries; (entries = await readSome()).length > 0;) {
    for (const entry of entries) {
      const read = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      if (entry.isFile && isWanted(start + entry.name)) listing.set(start + entry.name, read);
      if (entry.isDirectory && !isHidden(entry.name))
        await listEntry(entry as FileSystemDirectoryEntry, `${start}${entry.name}/`, listing);
    }
  }
  return listing;
}

/** Takes files and folders from the browser's choosers, from drops, and from the list of files. */
export class Opener {
  constructor(
    private readonly session: Session,
    private readonly player: Player,
  ) {
    const show = (on: boolean) => document.body.classList.toggle("dropping", on);
    addEventListener("dragover", (event) => (event.preventDefault(), show(true)));
    addEventListener("dragleave", (event) => show(event.relatedTarget !== null));
    addEventListener("drop", (event) => {
      event.preventDefault();
      show(false);
      attempt(() => event.dataTransfer && this.takeDrop(event.dataTransfer));
    });
  }

  async chooseFiles(): Promise<void> {
    await this.takeFiles(await chooseFiles({ accept: EXTENSIONS.join() }));
  }

  async chooseFolder(): Promise<void> {
    if (typeof showDirectoryPicker === "function") {
      const folder = await showDirectoryPicker({ id: "camrig", mode: "readwrite" }).catch((error: Error) => {
        if (error.name !== "AbortError") throw error;
      });
      return folder && this.takeFolder(folder.name, await listFolder(folder), folder);
    }
    const files = await chooseFiles({ webkitdirectory: true });
    const entries = files.map(
      (file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), () => Promise.resolve(file)] as const,
    );
    await this.takeFolder(
      files.at(0)?.webkitRelativePath.split("/")[0] ?? "The folder",
      new Map(entries.filter(([path]) => isWanted(path))),
    );
  }

  /** Puts a file that the project has to use. */
  async use(path: string): Promise<void> {
    const { session } = this;
    if (extensionOf(path) === ".json") return session.replace({ ...session.project, scene: path });
    this.show(await useFiles(session, session.project, [path], ask));
  }

  private async takeDrop({ items, files }: DataTransfer): Promise<void> {
    const entry = items.length === 1 ? items[0].webkitGetAsEntry() : null;
    if (!entry?.isDirectory) return this.takeFiles([...files]);
    const folder = (await items[0].getAsFileSystemHandle?.()) as FileSystemDirectoryHandle | undefined;
    await this.takeFolder(
      entry.name,
      await (folder ? listFolder(folder) : listEntry(entry as FileSystemDirectoryEntry)),
      folder,
    );
  }

  private async takeFolder(name: string, listing: Listing, folder?: FileSystemDirectoryHandle): Promise<void> {
    this.show(await openFolder(this.session, name, await readFolder(listing), ask, folder));
  }

  private async takeFiles(files: File[]): Promise<void> {
    const raw = await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await readBytes(file) })));
    const recording = raw.find(({ name }) => extensionOf(name) === RECORDING);
    const others = raw.filter((file) => file !== recording);
    if (others.length > 0) this.show(await openFiles(this.session, others, ask));
    if (!recording) return;
    this.player.watch(recording);
    showNote(`${recording.name} plays as the game ran it, in the project's level. Edits do not change it.`);
  }

  private show({ solo, faults = [] }: Opened): void {
    if (solo !== undefined) this.player.setSolo(solo);
    if (faults.length > 0) showError(faults.join("\n"));
  }
}
