import wasm from "../build/editor.wasm?url";
import { Engine } from "./engine/engine.js";
import { sampleProject } from "./files/samples.js";
import { Store } from "./files/store.js";
import { Inspector } from "./inspector/inspector.js";
import { Session } from "./model/session.js";
import { Director } from "./panels/director.js";
import { Graphs } from "./panels/graphs.js";
import { mountOutline } from "./panels/outline.js";
import { mountToolbar } from "./panels/toolbar.js";
import { mountTransport } from "./panels/transport.js";
import { Input } from "./play/input.js";
import { Player } from "./play/player.js";
import { GameView } from "./stage/game-view.js";
import { Overview } from "./stage/overview.js";
import { Scenery } from "./stage/scenery.js";
import "./style/layout.css";
import "./style/controls.css";
import "./style/inspector.css";
import { attempt, clearMessage, showError } from "./ui/messages.js";

/** Seconds. A tab that comes back from the background does not catch up. */
const LONGEST_FRAME = 0.25;

/** The work of the last visit. If that fails, it stays stored until the next edit. */
async function startSession(engine: Engine, store: Store | undefined): Promise<Session> {
  try {
    const project = await store?.load();
    if (project) return new Session(engine, project);
  } catch (error) {
    showError(`The last visit's work could not be opened: ${(error as Error).message}`);
  }
  return new Session(engine, await sampleProject("demo"));
}

function mount(session: Session): void {
  const player = new Player(session);
  let drawn = -1;
  const redraw = () => (drawn = -1);
  const scenery = new Scenery(session, player);
  const game = new GameView(player, scenery, redraw);
  const overview = new Overview(session, player, scenery, redraw);
  const input = new Input(game.canvas, () => player.driver !== undefined);
  const panels = [new Graphs(session, player, redraw), new Director(session, player)];
  const showTransport = mountTransport(session, player, game.canvas);
  new Inspector(session);
  mountToolbar(session, player);
  mountOutline(session, overview);
  session.listen(redraw);

  let last: number | undefined;
  const frame = (now: number) => {
    requestAnimationFrame(frame);
    const elapsed = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME);
    last = now;
    if (!attempt(() => player.tick(elapsed, () => input.read()))) player.playing = false;
    showTransport();
    if (drawn === player.revision) return;
    drawn = player.revision;
    scenery.update();
    [game, overview].forEach((view) => view.render());
    panels.forEach((panel) => panel.draw());
  };
  requestAnimationFrame(frame);
}

async function start(): Promise<void> {
  const engine = await Engine.start(await (await fetch(wasm)).arrayBuffer());
  const store = await Store.open().catch(() =>
    showError("This browser keeps nothing for a reload. Save your work to a file."),
  );
  const session = await startSession(engine, store ?? undefined);
  session.listen(({ kind }) => {
    if (kind === "selected") return;
    clearMessage();
    attempt(() => store?.save(session.project));
  });
  mount(session);
}

start().catch(showError);
