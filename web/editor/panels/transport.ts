import { formatTrack } from "../files/track.js";
import { freeName, withFile, withScene } from "../files/project.js";
import type { Session } from "../model/session.js";
import { itemOf } from "../model/write-back.js";
import type { Player } from "../play/player.js";
import { FRAME_RATES, HITCH } from "../play/schedule.js";
import { button, byId, el, fill, icon, iconButton, press, select, toggle } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";

/** Makes the drive so far the character's track, so that it can be scrubbed while the camera is tuned. */
function keepDrive(session: Session, player: Player): void {
  const { hero, keys = [] } = player.driver ?? {};
  if (hero === undefined || keys.length === 0) throw new Error("There is no drive to keep: no camera has a target.");
  const file = freeName("drive", session.project.files.keys(), ".csv");
  const project = withScene(withFile(session.project, file, formatTrack(keys)), (scene) => {
    itemOf(scene, session.world, { kind: "entity", name: hero }).track = file;
    scene.duration = Number(keys[keys.length - 1].t.toFixed(2));
    delete scene.timeline;
  });
  session.replace(project);
  player.setDriving(false);
}

/** Play, drive, the frame rate and hitches. Returns what brings it up to date. */
export function mountTransport(session: Session, player: Player, screen: HTMLElement): () => void {
  const modes = ["Timeline", "Drive"].map((label, drives) =>
    toggle(label, !drives, () => {
      attempt(() => player.setDriving(drives === 1));
      screen.focus();
    }),
  );
  const play = iconButton("pause", "Play or pause", () => (player.playing = !player.playing));
  const rewind = iconButton("start", "Back to the start", () => player.seek(0));
  const keep = button(
    "Keep as track",
    () => attempt(() => keepDrive(session, player)),
    "Replay this drive on the timeline",
  );
  const time = el("output", { ariaLabel: "Time" });
  const rates = FRAME_RATES.map((fps): [string, string] => [String(fps), `${fps} fps`]);
  const rate = select(
    "Frame rate",
    rates,
    (fps) => ((player.pacing = { ...player.pacing, fps: Number(fps) }), rate.blur()),
  );
  const setHitches = (hitches: number[]) => (player.pacing = { ...player.pacing, hitches });
  const hitch = button(
    "Add hitch",
    () => setHitches([...player.pacing.hitches, player.time]),
    `Make the next frame ${HITCH} s long`,
  );
  const clear = button("Clear hitches", () => setHitches([]));
  const shake = () => attempt(() => player.run.world.view(player.view).camera?.triggerImpulse());
  const impulse = button("Impulse", shake, "Trigger the camera's impulse_noise stages");
  rate.value = String(player.pacing.fps);
  fill(
    byId("transport"),
    el("div.segments", {}, ...modes),
    rewind,
    play,
    time,
    keep,
    el("span.status"),
    impulse,
    rate,
    hitch,
    clear,
  );
  addEventListener("keydown", (event) => {
    if (
      event.code === "Space" &&
      !player.driver &&
      !(event.target as Element).closest("input, button, select, textarea, summary")
    )
      play.click();
  });
  return () => {
    const driving = player.driver !== undefined;
    modes.forEach((mode, drives) => press(mode, driving === (drives === 1)));
    if (play.ariaPressed !== String(player.playing)) fill(play, icon(press(play, player.playing) ? "pause" : "play"));
    [rewind.hidden, keep.hidden, clear.disabled] = [driving, !driving, player.pacing.hitches.length === 0];
    const text = `${player.time.toFixed(2)}${driving ? "" : ` / ${player.duration.toFixed(2)}`} s`;
    if (time.value !== text) time.value = text;
  };
}
