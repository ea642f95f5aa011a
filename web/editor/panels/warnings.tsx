import { render } from "preact";
import type { Session } from "../model/session.js";
import { actionsOf } from "../model/timeline.js";
import { reviewPacing, reviewScene, type Warning } from "../model/warnings.js";
import { LONGEST, type Player } from "../play/player.js";
import { byId } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";

/** Milliseconds. A review loads the level, so it waits for a pause in the edits. */
const PAUSE = 400;

function playWarnings(session: Session, { driver, fps, recording }: Player): Warning[] {
  const duration = session.scene.duration as number;
  if (recording) return [];
  if (driver) return reviewPacing(session, driver.actions, fps);
  const cut =
    duration > LONGEST ? [{ text: `The editor plays only the first ${LONGEST} s of this scene's ${duration} s.` }] : [];
  return [
    ...cut,
    ...reviewPacing(
      session,
      actionsOf(session.project).toSorted((a, b) => (a.t as number) - (b.t as number)),
      fps,
    ),
  ];
}

/** Clicking a warning selects its object. Returns what brings the list up to date. */
export function mountWarnings(session: Session, player: Player): () => void {
  let [reviewed, timer, shown] = [[] as Warning[], 0, [] as unknown[]];
  const show = () => {
    const state = [reviewed, session.project, player.fps, player.recording, player.driver?.actions.length];
    if (state.every((part, i) => part === shown[i])) return;
    shown = state;
    const item = ({ text, subject }: Warning) => (
      <li onClick={() => subject && session.has(subject) && session.select(subject)}>{text}</li>
    );
    render([...playWarnings(session, player), ...reviewed].map(item), byId("warnings"));
  };
  const reviewSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => attempt(() => (reviewed = reviewScene(session))), PAUSE);
  };
  session.listen(({ kind }) => (kind === "edited" || kind === "opened") && reviewSoon());
  reviewSoon();
  return show;
}
