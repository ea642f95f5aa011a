import { EXTENSIONS } from "../files/read.js";
import { sampleProject, sampleScenes } from "../files/samples.js";
import { writeProject } from "../files/write.js";
import { openFiles } from "../model/opening.js";
import type { Session } from "../model/session.js";
import { findFooting } from "../play/footing.js";
import type { Player } from "../play/player.js";
import { button, byId, el, fill, icon, iconButton, isTyping } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { attempt, showNote } from "../ui/messages.js";
import { openPicker } from "../ui/picker.js";

function pickStart(session: Session): void {
  const { presets } = session.engine;
  const others = sampleScenes().filter(({ name }) => !presets.some((preset) => preset.name === name));
  const choices = (group: string, list: typeof presets) =>
    list.map(({ name, description }) => ({
      name,
      help: description,
      group,
      choose: async () => session.open(await sampleProject(name)),
    }));
  openPicker("Start from", [...choices("Presets", presets), ...choices("Examples", others)]);
}

async function open(session: Session, player: Player, files: File[]): Promise<void> {
  const raw = await Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
  if (raw.length === 0 || !(await openFiles(session, raw))) return;
  // The old track leads through the old level.
  player.setDriving(true);
  player.driver?.teleport(findFooting(player.run));
  showNote("Drive with WASD. Double-click in the overview to stand somewhere else.");
}

function listenForDrops(take: (files: File[]) => void): void {
  const show = (on: boolean) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => (event.preventDefault(), show(true)));
  addEventListener("dragleave", (event) => show(event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    event.preventDefault();
    show(false);
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

function listenForShortcuts(actions: Partial<Record<string, HTMLElement>>): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = actions[key === "z" && event.shiftKey ? "y" : key];
    const isForText = isTyping(event) && "zy".includes(key) && (event.target as Element).closest("dialog");
    if (!(event.ctrlKey || event.metaKey) || !action || isForText) return;
    event.preventDefault();
    // What is being typed is taken first.
    (document.activeElement as HTMLElement | null)?.blur();
    action.click();
  });
}

export function mountToolbar(session: Session, player: Player): void {
  const take = (files: File[]) => attempt(() => open(session, player, files));
  const chooser = el("input", { type: "file", multiple: true, hidden: true, accept: EXTENSIONS.join() });
  chooser.onchange = () => (take([...(chooser.files ?? [])]), (chooser.value = ""));
  const openButton = button(
    "Open",
    () => chooser.click(),
    "Scenes, rigs, profiles, tracks and levels. Or drop them here.",
  );
  const save = button(
    "Save",
    () => attempt(() => download(writeProject(session.project))),
    "The scene, with its files",
  );
  const undo = iconButton("undo", "Undo", () => session.travel("undo"));
  const redo = iconButton("redo", "Redo", () => session.travel("redo"));
  const title = el("span.status");
  const show = () => {
    [undo.disabled, redo.disabled] = [!session.canUndo, !session.canRedo];
    title.textContent = session.project.scene;
    document.title = `${session.project.scene} · camrig`;
  };
  const brand = el("h1", {}, icon("camera"), "camrig");
  fill(
    byId("toolbar"),
    brand,
    button("New", () => pickStart(session)),
    openButton,
    save,
    undo,
    redo,
    title,
    chooser,
  );
  listenForDrops(take);
  listenForShortcuts({ z: undo, y: redo, s: save, o: openButton });
  session.listen(show);
  show();
}
