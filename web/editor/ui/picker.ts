import { el, fill, iconButton, type Child } from "./dom.js";
import { attempt } from "./messages.js";

export interface Choice {
  name: string;
  help: string;
  group: string;
  choose(): unknown;
}

export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const dialog: HTMLDialogElement = el("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const head = el(
    "header",
    {},
    el("h2", {}, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  fill(dialog, head, ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A list to search. Enter takes the first match. */
export function openPicker(title: string, choices: readonly Choice[]): void {
  const list = el("div.choices");
  const search = el("input", { type: "search", placeholder: "Search", ariaLabel: "Search", autofocus: true });
  const dialog = openDialog(title, search, list);
  const item = (choice: Choice) => {
    const onclick = () => {
      dialog.close();
      attempt(() => choice.choose());
    };
    return el("button", { ariaLabel: choice.name, onclick }, el("b", {}, choice.name), el("span", {}, choice.help));
  };
  const show = () => {
    const word = search.value.trim().toLowerCase();
    const byName = choices.filter(({ name }) => name.toLowerCase().includes(word));
    const found = byName.length > 0 ? byName : choices.filter(({ help }) => help.toLowerCase().includes(word));
    const heading = (i: number) => found[i].group !== found[i - 1]?.group && el("h3", {}, found[i].group);
    fill(list, ...found.flatMap((choice, i) => [heading(i), item(choice)]), !found.length && el("p", {}, "No match."));
  };
  search.oninput = show;
  search.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  show();
}
