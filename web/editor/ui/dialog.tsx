import { render, type ComponentChildren } from "preact";
import type { Ask } from "../model/opening.js";
import { Button, IconButton } from "./controls.js";

/** Settles when the dialog closes. */
export function openDialog(title: string, kind: string, body: (close: () => void) => ComponentChildren): Promise<void> {
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: title, className: kind });
  const close = () => dialog.close();
  document.body.append(dialog);
  render(
    <>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      {body(close)}
    </>,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      render(null, dialog);
      dialog.remove();
      resolve();
    };
  });
}

export const ask: Ask = async (question, answers) => {
  let chosen: number | undefined;
  await openDialog("Question", "question", (close) => (
    <>
      <p>{question}</p>
      <div class="answers">
        {answers.map((answer, i) => (
          <Button onClick={() => ((chosen = i), close())}>{answer}</Button>
        ))}
      </div>
    </>
  ));
  return chosen;
};
