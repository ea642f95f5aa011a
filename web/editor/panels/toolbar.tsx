import { render } from "preact";
import { sampleProject, sampleScenes } from "../files/samples.js";
import { unsavedPaths } from "../files/saving.js";
import type { Store } from "../files/store.js";
import type { Session } from "../model/session.js";
import { Button, IconButton } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { Icon } from "../ui/icons.js";
import { attempt } from "../ui/messages.js";
import { openPicker } from "../ui/picker.js";
import type { Opener } from "./opener.js";
import { openRecent } from "./recent.js";
import type { Saver } from "./saver.js";

function pickStart(session: Session): void {
  const { presets } = session.engine;
  const others = sampleScenes().filter(({ name }) => !presets.some((preset) => preset.name === name));
  const choices = (group: string, list: typeof presets) =>
    list.map(({ name, description }) => ({
      name,
      help: description,
      group,
      choose: () => session.replace(sampleProject(name)),
    }));
  openPicker("Start from", [...choices("Presets", presets), ...choices("Examples", others)]);
}

/** A dialog has its own keys. */
function listenForShortcuts(actions: Partial<Record<string, () => unknown>>): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = actions[key === "z" && event.shiftKey ? "y" : key];
    if (
      !(event.ctrlKey || event.metaKey) ||
      !action ||
      event.defaultPrevented ||
      document.querySelector("dialog[open]")
    )
      return;
    event.preventDefault();
    // What is being typed is taken first.
    const focused = document.activeElement as HTMLElement | null;
    if (key !== "z") focused?.blur();
    attempt(action);
    focused?.focus();
  });
}

export function mountToolbar(session: Session, opener: Opener, saver: Saver, store: Store | undefined): void {
  const actions = {
    z: () => session.travel("undo"),
    y: () => session.travel("redo"),
    s: () => saver.saveAll(),
    o: () => opener.chooseFiles(),
  };
  const show = () => {
    const { origin, scene } = session.project;
    const unsaved = unsavedPaths(session.project).length;
    document.title = `${unsaved > 0 ? "• " : ""}${origin.name} · camrig`;
    render(
      <>
        <h1>
          <Icon name="camera" />
          camrig
        </h1>
        <Button onClick={() => pickStart(session)}>New</Button>
        <Button title="Scenes, rigs, profiles, tracks, levels and recordings. Or drop them here." onClick={actions.o}>
          Open
        </Button>
        <Button title="A game's folder of rigs and profiles" onClick={() => opener.chooseFolder()}>
          Open folder
        </Button>
        {store && (
          <Button title="Projects that this browser keeps" onClick={() => openRecent(session, store)}>
            Recent
          </Button>
        )}
        <Button
          title={origin.folder ? `Write the changed files into ${origin.name}` : "Download the project"}
          onClick={actions.s}
        >
          Save
        </Button>
        {origin.folder && (
          <Button
            on={saver.live}
            title="Save every edit at once, for a running game to reload"
            onClick={() => saver.setLive(!saver.live)}
          >
            Live save
          </Button>
        )}
        <IconButton icon="undo" label="Undo" disabled={!session.canUndo} onClick={actions.z} />
        <IconButton icon="redo" label="Redo" disabled={!session.canRedo} onClick={actions.y} />
        <span class="status">
          {origin.name} · {scene}
          {unsaved > 0 && ` · ${unsaved} unsaved`}
        </span>
      </>,
      byId("toolbar"),
    );
  };
  listenForShortcuts(actions);
  session.listen(show);
  show();
}
