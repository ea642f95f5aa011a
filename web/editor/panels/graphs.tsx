import { render } from "preact";
import type { JsonObject } from "../../src/index.js";
import type { Sample } from "../engine/run.js";
import { isSameList, type Session } from "../model/session.js";
import { isSame, namesOf } from "../model/subject.js";
import { actionsOf, isLooking, timeOfFrame, withActions } from "../model/timeline.js";
import type { Player } from "../play/player.js";
import { brief, freshSheet } from "../ui/canvas.js";
import { Button, IconButton } from "../ui/controls.js";
import { byId, drag } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";
import { ACTIONS, Chart, GRAPHS, LEFT, RULER, worstOf } from "./chart.js";

/** Seconds. */
const SHORTEST_SPAN = 0.2;
/** With more actions in sight, the player's looking gets no handles until the graphs are zoomed in. */
const MAX_HANDLES = 150;

/** The ruler, the actions, the shots and the graphs. Drag on them to scrub, and turn the wheel to zoom. */
export class Graphs {
  private readonly root = byId("graphs");
  private zoomed: [number, number] | undefined;
  /** The canvas is drawn again only when these change. The playhead and the readings lie over it. */
  private drawn: unknown[] = [];
  private worst: (Sample | undefined)[] = [];
  private jumps: Sample[] = [];
  private shownTime = 0;

  constructor(
    private readonly session: Session,
    private readonly player: Player,
    private readonly redraw: () => void,
  ) {
    new ResizeObserver(redraw).observe(this.root);
    this.root.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    session.listen(({ kind }) => kind === "opened" && (this.zoomed = undefined));
  }

  draw(): void {
    const { player, session, root } = this;
    this.followPlayhead();
    const { chart, actions } = this;
    const state = [
      player.samples,
      player.samples.at(-1),
      session.project,
      ...chart.span,
      root.clientWidth,
      root.clientHeight,
    ];
    const isNew = !isSameList(state, this.drawn);
    if (isNew) {
      const shown = chart.between(...chart.span);
      [this.drawn, this.worst, this.jumps] = [
        state,
        GRAPHS.map((graph) => worstOf(shown, graph)),
        player.samples.filter(({ jump }) => jump),
      ];
    }
    const x = chart.x(player.time);
    render(
      <>
        <canvas aria-label="Timeline" role="img" onPointerDown={(event) => this.scrub(event)} />
        <div class="playhead" hidden={x < LEFT - 1} style={{ left: x }} />
        {this.margin()}
        {!player.driver && this.handles(actions)}
      </>,
      root,
    );
    if (isNew)
      chart.draw(freshSheet(root.firstChild as HTMLCanvasElement), namesOf(player.run.world, "camera"), actions);
  }

  private get actions(): JsonObject[] {
    const { driver, recording } = this.player;
    return recording ? [] : (driver?.actions ?? actionsOf(this.session.project));
  }

  private get chart(): Chart {
    const { samples, span, driver } = this.player;
    return new Chart(samples, (!driver && this.zoomed) || span, this.root.clientWidth, this.root.clientHeight);
  }

  private margin() {
    const { player, chart, jumps } = this;
    const nextJump = jumps.find(({ time }) => time > player.time + 1e-6) ?? jumps.at(0);
    const graphs = GRAPHS.map(({ key, label, unit, worst, colour }, i) => {
      const found = this.worst[i];
      return (
        <div class="lane" style={chart.lane(i)}>
          {label}
          <output aria-label={label} style={{ color: colour }}>
            {brief(player.sample?.[key] ?? NaN)} {unit}
          </output>
          {found && (
            <Button label={`Go to the ${worst} ${label.toLowerCase()}`} onClick={() => this.goTo(found.time)}>
              {worst} {brief(found[key])} {unit} at {found.time.toFixed(2)} s
            </Button>
          )}
        </div>
      );
    });
    return (
      <>
        <div class="zoom" hidden={player.driver !== undefined}>
          <IconButton icon="add" label="Zoom in" onClick={() => this.zoom(1 / 3, player.time)} />
          <IconButton icon="minus" label="Zoom out" disabled={!this.zoomed} onClick={() => this.zoom(3, player.time)} />
          <IconButton
            icon="fit"
            label="Show the whole timeline"
            disabled={!this.zoomed}
            onClick={() => this.show(...player.span)}
          />
        </div>
        <div class="lane shots" style={{ top: RULER + ACTIONS }}>
          Camera
          {nextJump && (
            <Button label="Go to the next jump" onClick={() => this.goTo(nextJump.time)}>
              {jumps.length} jump{jumps.length > 1 && "s"}
            </Button>
          )}
        </div>
        {graphs}
      </>
    );
  }

  private handles(actions: JsonObject[]) {
    const { chart, session } = this;
    const inSight = [...actions.entries()].filter(
      ([, { t }]) => (t as number) >= chart.span[0] && (t as number) <= chart.span[1],
    );
    const shown = inSight.length > MAX_HANDLES ? inSight.filter(([, action]) => !isLooking(action)) : inSight;
    // Actions at one time lie side by side, so that each can be reached.
    const rank = (i: number) => shown.slice(0, i).filter(([, { t }]) => t === shown[i][1].t).length;
    return shown.slice(0, MAX_HANDLES).map(([index, action], i) => {
      const label = `${action.do as string} at ${action.t as number} s`;
      const isCurrent = isSame({ kind: "action", name: String(index) }, session.selection);
      const style = { left: chart.x(action.t as number) + 7 * rank(i), top: RULER + ACTIONS / 2 };
      return (
        <button
          key={index}
          class="action"
          aria-label={label}
          title={label}
          aria-current={isCurrent}
          style={style}
          onPointerDown={(event) => this.grab(event, index)}
          onClick={() => session.select({ kind: "action", name: String(index) })}
        />
      );
    });
  }

  /** It lands on a frame. */
  private grab(start: PointerEvent, index: number): void {
    const { session, player, chart } = this;
    const from = chart.x(this.actions[index].t as number);
    let hasMoved = false;
    session.select({ kind: "action", name: String(index) });
    drag(start, (event) => {
      if (!(hasMoved ||= Math.abs(event.x - start.x) > 2)) return;
      const time = Math.min(Math.max(chart.timeAt(from + event.x - start.x), chart.span[0]), chart.span[1]);
      const actions = actionsOf(session.project);
      const moved = { ...actions[index], t: timeOfFrame(Math.round(time * player.fps) / player.fps) };
      attempt(() => session.replace(withActions(session.project, actions.with(index, moved)), { gesture: start }));
    });
  }

  private scrub(start: PointerEvent): void {
    const { player, chart } = this;
    if (player.driver || start.offsetX < LEFT - 8) return;
    this.goTo(chart.sampleNear(start.offsetX, start.offsetY)?.time ?? chart.timeAt(start.offsetX));
    drag(start, (event) => event.x !== start.x && player.seekNear(this.chart.timeAt(event.offsetX)));
  }

  private goTo(time: number): void {
    if (this.player.driver) return;
    this.player.playing = false;
    this.player.seekNear(time);
  }

  private wheel(event: WheelEvent): void {
    const { chart } = this;
    const [x, slide] = [
      event.x - this.root.getBoundingClientRect().x,
      event.shiftKey ? event.deltaX + event.deltaY : event.deltaX,
    ];
    const shift = chart.timeAt(x + slide) - chart.timeAt(x);
    event.preventDefault();
    if (Math.abs(slide) >= Math.abs(event.deltaY)) this.show(chart.span[0] + shift, chart.span[1] + shift);
    else this.zoom(2 ** (event.deltaY / 200), chart.timeAt(Math.max(x, LEFT)));
  }

  private zoom(factor: number, about: number): void {
    const [start, end] = this.chart.span;
    const scale = Math.max(factor, SHORTEST_SPAN / (end - start));
    this.show(about + (start - about) * scale, about + (end - about) * scale);
  }

  private show(start: number, end: number): void {
    const [first, last] = this.player.span;
    const from = Math.max(Math.min(start, last - (end - start)), first);
    this.zoomed = end - start < last - first ? [from, from + end - start] : undefined;
    this.redraw();
  }

  /** A playhead that leaves the zoomed part takes it along. */
  private followPlayhead(): void {
    const { time } = this.player;
    const [start, end] = this.zoomed ?? [-Infinity, Infinity];
    if (time !== this.shownTime && (time < start || time > end))
      this.show(time - (end - start) / 2, time + (end - start) / 2);
    this.shownTime = time;
  }
}
