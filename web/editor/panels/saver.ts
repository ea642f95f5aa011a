import { withFile, type Project } from "../files/project.js";
import { neededBy } from "../files/read.js";
import {
  changedOnDisk,
  markSaved,
  ownPaths,
  pack,
  readFromFolder,
  unsavedPaths,
  writeToFolder,
} from "../files/saving.js";
import { isOutside } from "../files/paths.js";
import { faultsOfSaving } from "../model/checking.js";
import type { Session } from "../model/session.js";
import { ask } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { attempt, showNote } from "../ui/messages.js";

/** Milliseconds between two live saves during a drag. */
const LIVE_INTERVAL = 150;

/** Saves into the project's own folder where the browser allows, and else as a download. */
export class Saver {
  /** Every edit is saved at once, for a running game to reload. */
  live = false;
  private timer: number | undefined;
  /** One write at a time, so that an older one never lands last. */
  private queue = Promise.resolve();

  constructor(private readonly session: Session) {
    session.listen(({ kind }) => {
      this.live &&= kind !== "opened";
      if (this.live && kind === "edited") this.timer ??= window.setTimeout(() => this.saveLive(), LIVE_INTERVAL);
    });
  }

  async setLive(live: boolean): Promise<void> {
    this.live = live;
    this.session.announce({ kind: "saved" });
    if (live) await this.saveAll();
  }

  saveAll(): Promise<void> {
    const { project } = this.session;
    return project.origin.folder ? this.writeSoon(() => true) : this.download(ownPaths(project), project.origin.name);
  }

  /** With the files that it needs. */
  saveFile(path: string): Promise<void> {
    const { files, origin } = this.session.project;
    const paths = neededBy(files, path).filter((needed) => files.has(needed));
    return origin.folder && !isOutside(path) ? this.writeSoon((other) => paths.includes(other)) : this.download(paths);
  }

  private saveLive(): void {
    this.timer = undefined;
    if (this.live) attempt(() => this.saveAll());
  }

  /** Asks first if the files would keep another from loading. */
  private async maySave(project: Project, paths: string[]): Promise<boolean> {
    const changed = unsavedPaths(project).filter((path) => paths.includes(path));
    const faults = faultsOfSaving(this.session.engine, project, changed);
    const question = `After this save, not every file would load. ${faults.join(" ")}`;
    return faults.length === 0 || (await ask(question, ["Do not save", "Save anyway"])) === 1;
  }

  private async download(paths: string[], name?: string): Promise<void> {
    const { project } = this.session;
    if (paths.length === 0) return showNote("Everything is saved.");
    if (!(await this.maySave(project, paths))) return;
    download(pack(project, paths, name));
    markSaved(project, paths);
    this.session.announce({ kind: "saved" });
  }

  private writeSoon(isWanted: (path: string) => boolean): Promise<void> {
    const written = this.queue.then(() => this.write(isWanted));
    this.queue = written.catch(() => void (this.live = false)).then(() => this.session.announce({ kind: "saved" }));
    return written;
  }

  private async write(isWanted: (path: string) => boolean): Promise<void> {
    const { project } = this.session;
    const { folder } = project.origin;
    let paths = unsavedPaths(project).filter(isWanted);
    if (!folder) return;
    if (paths.length > 0 && (await folder.requestPermission({ mode: "readwrite" })) !== "granted") {
      throw new Error(`The browser may not write to ${folder.name}. Save again, and allow it.`);
    }
    if (!(await this.maySave(project, paths))) return void (this.live = false);
    const clashes = await changedOnDisk(
      project,
      folder,
      paths.filter((path) => !isOutside(path)),
    );
    const question = `${clashes.join(" and ")} changed on disk after the editor read it.`;
    const answer = clashes.length > 0 ? await ask(question, ["Overwrite it", "Load what is on disk"]) : 0;
    if (answer === undefined) return void (this.live = false);
    if (answer === 1) paths = paths.filter((path) => !clashes.includes(path));
    await writeToFolder(project, folder, paths);
    if (answer === 1) await this.takeFromDisk(folder, clashes);
    else if (!this.live) showNote(paths.length > 0 ? `Saved ${paths.join(", ")}.` : "Everything is saved.");
  }

  private async takeFromDisk(folder: FileSystemDirectoryHandle, paths: string[]): Promise<void> {
    const found = await Promise.all(paths.map((path) => readFromFolder(folder, path)));
    const project = paths.reduce(
      (next, path, i) => (found[i] ? withFile(next, path, found[i]) : next),
      this.session.project,
    );
    this.session.replace(project, { note: `Loaded ${paths.join(", ")}. Undo brings your version back.` });
    markSaved(project, paths);
  }
}
