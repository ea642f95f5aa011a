// What opening each kind of file does. Files that are opened together are taken whole, or not at all.
import { CamrigError } from "../../src/error.js";
import type { Json, JsonObject } from "../../src/index.js";
import { profileTypeOf } from "../engine/catalogue.js";
import { describeModel, readTrack } from "../engine/readers.js";
import { baseName, extensionOf, isDocument, MODELS, stemOf } from "../files/paths.js";
import { documentOf, newProject, reachedFrom, sceneOf, withScene, type Files, type Project } from "../files/project.js";
import { isScene, neededBy, placeFiles } from "../files/read.js";
import { isSameBytes, unsavedPaths, type RawFile } from "../files/saving.js";
import { isEqual, listOf, valueAt } from "../files/values.js";
import { checkFile } from "./checking.js";
import { withFooting } from "./footing.js";
import { heroOf } from "./objects.js";
import { previewOf, withRigs } from "./rigs.js";
import type { Session } from "./session.js";
import { namesOf, rigPathOf, type Subject } from "./subject.js";

/** Puts a question to the user, and gives the index of the answer; undefined if they give none. */
export type Ask = (question: string, answers: string[]) => Promise<number | undefined>;

/** What opening did, for the page to show. */
export interface Opened {
  /** A camera to show whatever the priorities say. */
  solo?: string;
  /** Of files that are listed but cannot be used. */
  faults?: string[];
}

/** The project so far, and what to say of it. */
interface Job {
  session: Session;
  project: Project;
  notes: string[];
  selection?: Subject;
  hasNewLevel?: boolean;
  hasNewTrack?: boolean;
}

const CHANGED_MEANWHILE = "The project changed meanwhile. Open the file again.";

const fileOf = (value: Json | undefined) => valueAt(value, ["file"]) ?? value;
export const levelPathOf = (scene: JsonObject) => fileOf(scene.level) as string | undefined;
const riderOf = (scene: JsonObject, path: string) =>
  listOf(scene, "entities").find(({ track }) => fileOf(track) === path);

/** The character takes the track, unless an entity has it already. The scene lasts as long as the track. */
function useTrack(job: Job, path: string, track: Json, duration: number): void {
  const { session } = job;
  const hero = heroOf(session);
  const isAsItWas =
    session.project.files.get(path) === job.project.files.get(path) &&
    isEqual(riderOf(session.scene, path)?.track, track);
  job.project = withScene(job.project, (scene) => {
    const rider = riderOf(scene, path) ?? listOf(scene, "entities").find(({ name }) => name === hero);
    if (!rider)
      throw new CamrigError("invalid", "", "the scene has no entity to follow it; give a camera a target", path);
    rider.track = track;
    job.selection = { kind: "entity", name: rider.name as string };
    if (!isAsItWas)
      scene.duration = rider.name === hero && duration > 0 ? duration : Math.max(duration, scene.duration as number);
    job.notes.push(`${rider.name as string} follows ${path} for ${Number(duration.toFixed(2))} s.`);
    job.hasNewTrack ||= rider.name === hero;
  });
}

function useLevel(job: Job, path: string): void {
  const isNew = levelPathOf(sceneOf(job.project)) !== path;
  job.notes.push(`The level is ${path}.`);
  job.hasNewLevel ||= isNew;
  if (!isNew) return;
  job.project = withScene(job.project, (scene) => {
    scene.level = { file: path };
    delete scene.boxes;
  });
}

/** Returns false if the user gives no answer. */
async function useModel(job: Job, path: string, ask: Ask): Promise<boolean> {
  const { hasMeshes, nodes } =
    extensionOf(path) === ".obj" ? { hasMeshes: true, nodes: [] } : describeModel(job.project.files, path);
  const tracks = nodes.flatMap(({ name, animations, duration }) =>
    (animations.length > 0 ? animations : [""]).map((animation) => ({
      label: `A track: ${name}${animation && `, in ${animation}`}`,
      use: () => useTrack(job, path, { file: path, node: name, ...(animation && { animation }) }, duration),
    })),
  );
  const level = { label: "The level", use: () => useLevel(job, path) };
  const uses = hasMeshes || tracks.length === 0 ? [level, ...tracks] : tracks;
  const chosen =
    uses.length === 1
      ? 0
      : await ask(
          `What should ${path} be?`,
          uses.map(({ label }) => label),
        );
  if (chosen !== undefined) uses[chosen].use();
  return chosen !== undefined;
}

function useRigs(job: Job, paths: string[]): void {
  const { session } = job;
  const cameras = namesOf(session.world, "camera");
  const userOf = (path: string) =>
    cameras.find((name) => rigPathOf(session.scene, session.world, { kind: "camera", name }) === path);
  const added = paths.filter((path) => userOf(path) === undefined);
  const { project, names } = withRigs(session.engine, job.project, added, cameras, heroOf(session));
  const name = names.at(-1) ?? paths.map(userOf).at(-1);
  job.project = project;
  if (name === undefined) return;
  job.selection = { kind: "camera", name };
  job.notes.push(`Showing ${name} alone. Solo turns that off.`);
}

/** Puts the files to use in the scene, whether or not they are new to the project. */
export async function useFiles(session: Session, project: Project, paths: string[], ask: Ask): Promise<Opened> {
  const job: Job = { session, project, notes: [] };
  const having = (...extensions: string[]) => paths.filter((path) => extensions.includes(extensionOf(path)));
  const started = session.project;
  for (const path of having(...MODELS)) if (!(await useModel(job, path, ask))) return {};
  if (session.project !== started) throw new Error(CHANGED_MEANWHILE);
  for (const path of having(".csv")) useTrack(job, path, path, readTrack(project.files, path).at(-1)?.t ?? 0);
  for (const path of paths.filter((name) => profileTypeOf(session.engine.catalogue, name))) {
    session.checkProfile(project, path);
    job.selection = { kind: "profile", name: path };
  }
  useRigs(job, having(".camrig"));
  const used = neededBy(job.project.files, job.project.scene);
  for (const path of having(".bin"))
    job.notes.push(used.includes(path) ? `Read ${path}.` : `No model in the scene uses ${path}.`);
  if (job.hasNewLevel && !job.hasNewTrack) leaveOldTrack(job);
  session.replace(job.project, { selection: job.selection, note: job.notes.join(" ") });
  return { solo: job.selection?.kind === "camera" ? job.selection.name : undefined };
}

/** It leads through the old level. Its file stays in the list. */
function leaveOldTrack(job: Job): void {
  const hero = heroOf(job.session);
  const project = withScene(job.project, (scene) => {
    const item = listOf(scene, "entities").find(({ name }) => name === hero);
    delete item?.track;
    delete item?.sample_rate;
  });
  job.project = withFooting(job.session, project);
}

async function chooseScene(scenes: string[], ask: Ask): Promise<string | undefined> {
  return scenes.length === 1 ? scenes[0] : scenes[(await ask("Which scene?", scenes)) ?? -1];
}

/** Asks first if the files would replace work that is not saved. The editor never changes a model. */
async function mayReplace(session: Session, opened: Files, ask: Ask): Promise<boolean> {
  const { project } = session;
  const lost = unsavedPaths(project)
    .filter((path) => isDocument(path) || extensionOf(path) === ".csv")
    .filter((path) => opened.has(path) && !isSameBytes(opened.get(path), project.files.get(path)));
  if (lost.length === 0) return true;
  const question = `This would replace your version of ${lost.join(" and ")}, which is not saved.`;
  if ((await ask(question, ["Replace it", "Keep mine"])) !== 0) return false;
  if (session.project !== project) throw new Error(CHANGED_MEANWHILE);
  return true;
}

export async function openFiles(session: Session, raw: readonly RawFile[], ask: Ask): Promise<Opened> {
  const opened = placeFiles(raw, session.project);
  const scenes = [...opened.keys()].filter((path) => extensionOf(path) === ".json");
  const all = new Map([...session.project.files, ...opened]);
  if (scenes.length === 0) {
    const project = { ...session.project, files: all };
    return (await mayReplace(session, opened, ask)) ? useFiles(session, project, [...opened.keys()], ask) : {};
  }
  const scene = await chooseScene(scenes, ask);
  if (scene === undefined) return {};
  // A scene may name files that are open already.
  const needed = neededBy(all, scene);
  const files = new Map([...all].filter(([path]) => opened.has(path) || needed.includes(path)));
  const isOfFolder = session.project.origin.folder && session.project.files.has(scene);
  // Any other scene starts a project, and this one stays among the recent ones.
  if (isOfFolder && !(await mayReplace(session, opened, ask))) return {};
  const project = isOfFolder
    ? { ...session.project, scene, files: all }
    : newProject(stemOf(baseName(scene)), scene, files);
  session.replace(project, { note: `Opened ${scene}.` });
  return {};
}

function folderProject(name: string, scene: string, files: Files, folder?: FileSystemDirectoryHandle): Project {
  const project = newProject(name, scene, files, folder);
  project.origin.edited = [];
  return project;
}

/** With a scene of its own if it has one that loads, or else with a preview of its rigs. */
export async function openFolder(
  session: Session,
  name: string,
  files: Files,
  ask: Ask,
  folder?: FileSystemDirectoryHandle,
): Promise<Opened> {
  if (files.size === 0) throw new Error(`${name} has no scenes, rigs or profiles.`);
  const scenes = [...files].filter(([path, bytes]) => isScene(path, bytes)).map(([path]) => path);
  const faults: string[] = [];
  if (scenes.length > 0) {
    const scene = await chooseScene(scenes, ask);
    if (scene === undefined) return {};
    try {
      session.replace(folderProject(name, scene, files, folder));
      return {};
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  const preview = previewOf(session.engine, files);
  const project = folderProject(name, preview.scene, preview.files, folder);
  project.origin.scratch = [...preview.files.keys()].filter((path) => !files.has(path));
  session.replace(project, { note: `${name} is shown on a sample walk, which is saved only if you change it.` });
  return { solo: namesOf(session.world, "camera").at(0), faults: [...faults, ...preview.faults] };
}

/** Takes it out of the project, and not off the disk. The scene does without a level or a track. */
export function removeFile(session: Session, path: string): void {
  const project = withScene(session.project, (scene) => {
    if (levelPathOf(scene) === path) delete scene.level;
    for (let rider; (rider = riderOf(scene, path));) delete rider.track;
  });
  const needed = neededBy(project.files, project.scene);
  if (needed.includes(path)) {
    const user = needed.findLast((other) => other !== path && neededBy(project.files, other).includes(path));
    throw new Error(user ? `${user} still uses ${path}.` : `${path} is the open scene.`);
  }
  const files = new Map([...project.files].filter(([other]) => other !== path));
  session.replace({ ...project, files }, { note: `${path} is out of the project. Undo brings it back.` });
}

/** Replaces a document's bytes, if they and the scene still load. */
export function rewriteFile(session: Session, path: string, bytes: Uint8Array): void {
  const project = { ...session.project, files: new Map(session.project.files).set(path, bytes) };
  documentOf(project, path);
  const isUsed = reachedFrom(project.files, project.scene).includes(path);
  if (!isUsed && profileTypeOf(session.engine.catalogue, path)) session.checkProfile(project, path);
  if (!isUsed && extensionOf(path) === ".camrig") checkFile(session.engine, project, path);
  session.replace(project);
}
