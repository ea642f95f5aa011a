// Play, drive, the frame rate, and adding to the timeline.
import { render } from "preact";
import type { JsonObject } from "../../src/index.js";
import { parseNumber } from "../inspector/numbers.js";
import { newAction } from "../model/items.js";
import type { Session } from "../model/session.js";
import { timeOfFrame, withAction } from "../model/timeline.js";
import type { Driver } from "../play/driver.js";
import { GAITS, gaitsFor, type GaitName } from "../play/gaits.js";
import { displacedBy, keepDrive } from "../play/keeping.js";
import type { Player } from "../play/player.js";
import { Button, IconButton, Select, TextBox } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { openPicker } from "../ui/picker.js";

const FRAME_RATES = [15, 24, 30, 60, 90, 120, 144, 240];
/** Seconds. */
const HITCH = 0.25;

interface Parts {
  session: Session;
  player: Player;
  /** Gives the keys back to the character. */
  focusGame: () => void;
}

async function keep({ session, player }: Parts, driver: Driver): Promise<void> {
  const count = displacedBy(session, driver).length;
  const question = `The timeline has ${count} action${count === 1 ? "" : "s"} of an earlier player, such as sticks and hitches, which this drive was made without.`;
  player.playing = false;
  const answer = count > 0 ? await ask(question, ["Replace them", "Keep them too"]) : 0;
  player.playing = true;
  if (answer === undefined) return;
  keepDrive(session, driver, answer === 1);
  player.dropDrive();
}

async function discard({ player }: Parts): Promise<void> {
  const wasDriving = player.driver !== undefined;
  if ((await ask("This drive is not part of the scene yet.", ["Discard it", "Go on"])) !== 0) return;
  player.dropDrive();
  if (wasDriving) player.drive();
}

/** At the playhead; during a drive, into the drive. */
function add({ session, player }: Parts, action: JsonObject, selects = false): void {
  if (player.driver) return player.driver.queue(action);
  const { project, index } = withAction(session.project, { t: timeOfFrame(player.time), ...action });
  session.replace(project, selects ? { selection: { kind: "action", name: String(index) } } : {});
}

function pickAction(parts: Parts): void {
  const { session, player } = parts;
  const choose = (name: string) =>
    add(parts, newAction(session, name, timeOfFrame(player.time), player.shownCamera), true);
  player.playing = false;
  openPicker(
    "Add an action",
    session.engine.catalogue.actions.map(({ name, help }) => ({
      name,
      help,
      group: "At the playhead",
      choose: () => choose(name),
    })),
  );
}

function Playhead({ player }: Parts) {
  const { driver } = player;
  const pause = () => (player.playing = false);
  return (
    <>
      {!driver && <IconButton icon="start" label="Back to the start" onClick={() => player.seek(-Infinity)} />}
      {!driver && <IconButton icon="back" label="Previous frame" onClick={() => player.stepBy(-1)} />}
      <IconButton
        icon={player.playing ? "pause" : "play"}
        label="Play or pause"
        onClick={() => (player.playing = !player.playing)}
      />
      {!driver && <IconButton icon="next" label="Next frame" onClick={() => player.stepBy(1)} />}
      {!driver && (
        <TextBox
          label="Time"
          value={player.time.toFixed(3)}
          edits={false}
          onFocus={pause}
          onCommit={(text) => player.seekNear(parseNumber("Time", text))}
          onStep={(size) => player.stepBy(size)}
        />
      )}
      <output aria-label="Length">{driver ? player.time.toFixed(2) : `/ ${player.span[1].toFixed(2)}`} s</output>
    </>
  );
}

function Transport(parts: Parts) {
  const { session, player, focusGame } = parts;
  const { driver, recording, unkept, shownCamera } = player;
  const then =
    <T,>(action: (value: T) => unknown) =>
    (value: T) => (action(value), focusGame());
  const gaits = gaitsFor(session.space.flat).map((name) => [name, GAITS[name].label] as const);
  return (
    <>
      <div class="segments">
        <Button on={!driver && !recording} onClick={() => (player.showTimeline(), focusGame())}>
          Timeline
        </Button>
        <Button on={driver !== undefined} onClick={() => (player.drive(), focusGame())}>
          Drive
        </Button>
      </div>
      <Playhead {...parts} />
      {driver && (
        <Select
          label="Character"
          value={driver.gait}
          options={gaits}
          onChange={then((name: string) => (driver.gait = name as GaitName))}
        />
      )}
      {(driver || unkept) && (
        <Button
          title="Make the drive the scene's timeline"
          disabled={!unkept}
          onClick={() => unkept && keep(parts, unkept)}
        >
          Keep as track
        </Button>
      )}
      {unkept && <IconButton icon="close" label="Discard the drive" onClick={() => discard(parts)} />}
      <span class="status">{recording?.name}</span>
      {!recording && (
        <>
          {!driver && (
            <Button label="Add an action" onClick={() => pickAction(parts)}>
              + Action
            </Button>
          )}
          <Button
            title="Trigger the camera's impulse_noise stages"
            disabled={!shownCamera}
            onClick={() => (add(parts, { do: "impulse", camera: shownCamera ?? null }), focusGame())}
          >
            Impulse
          </Button>
          <Button
            title={`Make the next frame ${HITCH} s long`}
            onClick={() => (add(parts, { do: "hitch", duration: HITCH }), focusGame())}
          >
            Hitch
          </Button>
          <Select
            label="Frame rate"
            value={String(player.fps)}
            options={FRAME_RATES.map((fps) => [String(fps), `${fps} fps`])}
            onChange={then((fps: string) => player.setRate(Number(fps)))}
          />
        </>
      )}
    </>
  );
}

/** Returns what brings it up to date. */
export function mountTransport(parts: Parts): () => void {
  const { player } = parts;
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (player.driver || target.closest("input, select, textarea, dialog")) return;
    const direction = { ArrowLeft: -1, Comma: -1, ArrowRight: 1, Period: 1 }[event.code];
    if (direction) player.stepBy(direction * (event.shiftKey ? 10 : 1));
    if (event.code === "Space" && !target.closest("button, summary")) player.playing = !player.playing;
  });
  addEventListener("beforeunload", (event) => player.hasUnkeptDrives && event.preventDefault());
  let shown: unknown[] = [];
  return () => {
    const state = [
      player.revision,
      player.playing,
      player.fps,
      player.driver?.gait,
      player.unkept,
      parts.session.project,
    ];
    if (state.some((part, i) => part !== shown[i])) render(<Transport {...parts} />, byId("transport"));
    shown = state;
  };
}
