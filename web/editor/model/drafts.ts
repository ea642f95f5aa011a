// Text that is typed and not yet applied. The browser keeps it for a reload.
import { bytesOf, textOf } from "../files/project.js";
import type { Ask } from "./opening.js";
import type { Session } from "./session.js";

export interface Draft {
  text: string;
  /** The file's text when the draft began. */
  base: string;
}

const keyOf = ({ project }: Session, path: string, part: keyof Draft) =>
  `camrig-draft-${part}:${project.origin.name}:${path}`;

/** A browser may refuse its storage. */
export function draftOf(session: Session, path: string): Draft | null {
  try {
    const text = localStorage.getItem(keyOf(session, path, "text"));
    return text === null ? null : { text, base: localStorage.getItem(keyOf(session, path, "base")) ?? "" };
  } catch {
    return null;
  }
}

export function keepDraft(session: Session, path: string, draft: Draft | undefined): void {
  if (!draft && !draftOf(session, path)) return;
  // The text goes first, in case there is room for only one.
  for (const part of ["text", "base"] as const) {
    if (draft) localStorage.setItem(keyOf(session, path, part), draft[part]);
    else localStorage.removeItem(keyOf(session, path, part));
  }
}

/** Asks first if the draft would undo what has changed since it began. */
export async function mayApply(session: Session, path: string, { base }: Draft, ask: Ask): Promise<boolean> {
  if (base === textOf(bytesOf(session.project, path))) return true;
  const question = `${path} has changed since this draft began. Applying the draft would undo those changes.`;
  return (await ask(question, ["Do not apply", "Apply anyway"])) === 1;
}
