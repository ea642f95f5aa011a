import { useState } from "preact/hooks";
import { Button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { attempt } from "./messages.js";

export interface Choice {
  name: string;
  help: string;
  group: string;
  choose: () => unknown;
}

function matching(choices: readonly Choice[], text: string): Choice[] {
  const word = text.trim().toLowerCase();
  const byName = choices.filter(({ name }) => name.toLowerCase().includes(word));
  return byName.length > 0 ? byName : choices.filter(({ help }) => help.toLowerCase().includes(word));
}

function Picker({ choices, close }: { choices: readonly Choice[]; close: () => void }) {
  const [text, setText] = useState("");
  const found = matching(choices, text);
  const take = (choice?: Choice) => choice && (close(), attempt(choice.choose));
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    take(matching(choices, event.currentTarget.value).at(0));
  };
  return (
    <>
      <input
        type="search"
        placeholder="Search"
        aria-label="Search"
        autofocus
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="choices">
        {found.map((choice, i) => (
          <>
            {choice.group !== found[i - 1]?.group && <h3>{choice.group}</h3>}
            <Button label={choice.name} onClick={() => take(choice)}>
              <b>{choice.name}</b>
              <span>{choice.help}</span>
            </Button>
          </>
        ))}
        {found.length === 0 && <p>No match.</p>}
      </div>
    </>
  );
}

/** A list to search. Enter takes the first match. */
export function openPicker(title: string, choices: readonly Choice[]): void {
  void openDialog(title, "", (close) => <Picker choices={choices} close={close} />);
}
