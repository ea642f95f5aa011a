// Why the view shows what it does: which camera won, and what moved it since the last frame.
import { render } from "preact";
import type { Candidate, Move } from "../../src/index.js";
import type { Player } from "../play/player.js";
import { brief } from "../ui/canvas.js";
import { Button } from "../ui/controls.js";
import { byId } from "../ui/dom.js";

const STATUS = { ran: "", disabled: "disabled", no_target: "no target", faulted: "fault" };

const amount = (value: number, digits: number, unit: string) =>
  value < 10 ** -digits / 2 ? "" : value.toFixed(digits) + unit;

function Motion({ player }: { player: Player }) {
  const { world } = player.run;
  const moves = world.view(player.view).camera?.inView(player.view).explainMotion() ?? [];
  // The pipeline's own parts are listed only while they do something.
  const shown = moves.filter(
    ({ path, distance, degrees }) => path || amount(distance / world.unitsPerMetre, 3, "") || amount(degrees, 2, ""),
  );
  const most = Math.max(...shown.map(({ distance }) => distance), 1e-3 * world.unitsPerMetre);
  const row = ({ name, status, distance, degrees }: Move) => (
    <tr class={distance === most ? "most" : ""}>
      <td>{name}</td>
      <td>{STATUS[status] || amount(distance / world.unitsPerMetre, 3, " m")}</td>
      <td>{amount(degrees, 2, "°")}</td>
    </tr>
  );
  return <table aria-label="Stages">{shown.map(row)}</table>;
}

function Choice({ player }: { player: Player }) {
  const row = ({ camera: { name }, priority, influence, reason }: Candidate, i: number) => (
    <tr key={name} class={i === 0 ? "most" : ""}>
      <td>
        {name}
        <small>{reason}</small>
      </td>
      <td title="Priority and influence">
        {brief(priority)}
        {influence !== 0 && ` ${influence > 0 ? "+" : "−"} ${brief(Math.abs(influence))}`}
      </td>
      <td>
        {!player.recording && (
          <Button
            label={`Solo ${name}`}
            title="Show it whatever the priorities say"
            on={player.solo === name}
            onClick={() => player.setSolo(player.solo === name ? undefined : name)}
          >
            Solo
          </Button>
        )}
      </td>
    </tr>
  );
  return <table aria-label="Priorities">{player.run.world.view(player.view).explainChoice().map(row)}</table>;
}

export function showDirector(player: Player): void {
  render(
    <>
      <section>
        <header>
          <h2>Why this camera</h2>
        </header>
        <div class="scroll">
          <Choice player={player} />
        </div>
      </section>
      <section>
        <header>
          <h2>Why it moved</h2>
          <span class="status">{player.run.world.view(player.view).cut ? "a cut" : "this frame"}</span>
        </header>
        <div class="scroll">
          <Motion player={player} />
        </div>
      </section>
    </>,
    byId("director"),
  );
}
