import wasm from "../build/editor.wasm?url";
import { Engine } from "./engine/engine.js";
import { mountInspector } from "./inspector/inspector.js";
import { setKey } from "./model/points.js";
import type { Session } from "./model/session.js";
import { showDirector } from "./panels/director.js";
import { Graphs } from "./panels/graphs.js";
import { Opener } from "./panels/opener.js";
import { mountOutline } from "./panels/outline.js";
import { Saver } from "./panels/saver.js";
import { mountToolbar } from "./panels/toolbar.js";
import { mountTransport } from "./panels/transport.js";
import { mountWarnings } from "./panels/warnings.js";
import { Input } from "./play/input.js";
import { Player } from "./play/player.js";
import { resume } from "./resume.js";
import { GameView } from "./stage/game-view.js";
import { Overview } from "./stage/overview.js";
import { Scenery } from "./stage/scenery.js";
import "./style/layout.css";
import "./style/controls.css";
import "./style/inspector.css";
import "./style/timeline.css";
import { attempt, clearMessage, showError, showNote } from "./ui/messages.js";
import type { Store } from "./files/store.js";

/** Seconds. A tab that comes back from the background does not catch up. */
const LONGEST_FRAME = 0.25;
/** Milliseconds of work on the graphs, after each frame has been drawn. */
const SURVEY_SLICE = 60;

function mount(session: Session, store: Store | undefined): void {
  session.listen(({ kind, note }) =>
    note ? showNote(note) : (kind === "edited" || kind === "opened") && clearMessage(),
  );
  const player = new Player(session, showNote);
  let drawn = -1;
  const redraw = () => (drawn = -1);
  const scenery = new Scenery(session, player);
  const game = new GameView(player, scenery, redraw);
  const overview = new Overview(session, player, scenery, redraw);
  const input = new Input(game.canvas, () => player.driver !== undefined);
  const graphs = new Graphs(session, player, redraw);
  const [opener, saver] = [new Opener(session, player), new Saver(session)];
  const panels = [
    mountTransport({ session, player, focusGame: () => game.canvas.focus() }),
    mountWarnings(session, player),
  ];
  mountInspector(session, {
    saveFile: (path) => saver.saveFile(path),
    keyFrom: (source) =>
      setKey(
        session,
        session.selection,
        { game, overview }[source].viewpoint,
        player.timeInShot(session.selection.name),
      ),
  });
  mountToolbar(session, opener, saver, store);
  mountOutline({ session, player, overview, opener, saver });
  session.listen(redraw);

  let last: number | undefined;
  const frame = (now: number) => {
    requestAnimationFrame(frame);
    const elapsed = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME);
    last = now;
    if (!attempt(() => player.tick(elapsed, () => input.read()))) player.playing = false;
    setTimeout(() => attempt(() => player.surveyFor(SURVEY_SLICE)));
    panels.forEach((show) => show());
    if (drawn === player.revision) return;
    drawn = player.revision;
    scenery.update();
    [game, overview].forEach((view) => view.render());
    graphs.draw();
    showDirector(player);
  };
  requestAnimationFrame(frame);
}

async function start(): Promise<void> {
  const { session, store } = await resume(await Engine.start(await (await fetch(wasm)).arrayBuffer()));
  mount(session, store);
}

start().catch(showError);
