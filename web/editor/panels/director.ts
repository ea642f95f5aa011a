// Why the view shows what it does: which camera won, and what each of its stages did.
import type { Candidate, Move } from "../../src/index.js";
import type { Session } from "../model/session.js";
import type { Player } from "../play/player.js";
import { brief } from "../ui/canvas.js";
import { byId, el, fill, toggle, type Child } from "../ui/dom.js";

const STATUS = { ran: "", disabled: "disabled", no_target: "no target", faulted: "fault" };

const tableRow = (tag: "td" | "th", ...cells: Child[]) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));

function moveRow({ name, status, distance, degrees }: Move): HTMLElement {
  const amount = (value: number, digits: number, unit: string) =>
    value < 10 ** -digits / 2 ? "" : value.toFixed(digits) + unit;
  return tableRow("td", name, STATUS[status] || amount(distance, distance < 10 ? 2 : 0, " m"), amount(degrees, 1, "°"));
}

export class Director {
  private readonly choice = el("table", { ariaLabel: "Priorities" });
  private readonly motion = el("table", { ariaLabel: "Stages" });
  private readonly warnings = el("ul.warnings");
  /** The table has buttons, so it is replaced only when it differs. */
  private shown = "";
  private timer = 0;

  constructor(
    private readonly session: Session,
    private readonly player: Player,
  ) {
    const pane = (title: string, ...body: Child[]) =>
      el("section", {}, el("header", {}, el("h2", {}, title)), el("div.scroll", {}, ...body));
    fill(byId("director"), pane("Why this camera", this.choice, this.warnings), pane("Why it moved", this.motion));
    session.listen(({ kind }) => kind !== "selected" && this.reviewSoon());
    this.reviewSoon();
  }

  draw(): void {
    const view = this.player.run.world.view(this.player.view);
    const candidates = view.explainChoice();
    const moves = view.camera?.explainMotion().slice(1) ?? [];
    fill(this.motion, tableRow("th", "Stage", "Moved", "Turned"), ...moves.map(moveRow));
    const state = JSON.stringify([
      this.player.solo,
      candidates.map((c) => [c.camera.name, c.priority, c.influence, c.reason]),
    ]);
    if (state === this.shown) return;
    this.shown = state;
    fill(this.choice, tableRow("th", "Camera", "Priority", ""), ...candidates.map((c) => this.candidateRow(c)));
  }

  private candidateRow({ camera: { name }, priority, influence, reason }: Candidate): HTMLElement {
    const { player } = this;
    const solo = toggle(
      "Solo",
      player.solo === name,
      (on) => player.setSolo(on ? name : undefined),
      "Show it whatever the priorities say",
    );
    const added = influence === 0 ? "" : ` ${influence > 0 ? "+" : "−"} ${brief(Math.abs(influence))}`;
    solo.ariaLabel = `Solo ${name}`;
    return tableRow("td", el("div", {}, name, el("small", {}, reason)), brief(priority) + added, solo);
  }

  /** It loads the level, so it waits for a pause in the edits. */
  private reviewSoon(): void {
    clearTimeout(this.timer);
    const review = () => fill(this.warnings, ...this.session.warnings().map((text) => el("li", {}, text)));
    this.timer = window.setTimeout(review, 300);
  }
}
