// A file's text, for what has no controls. What is typed stays as a draft until it is applied or discarded.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CamrigError } from "../../src/error.js";
import { lineOf } from "../files/patch.js";
import { bytesOf, encode, textOf } from "../files/project.js";
import { draftOf, keepDraft, mayApply } from "../model/drafts.js";
import { rewriteFile } from "../model/opening.js";
import type { Session } from "../model/session.js";
import { Button } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/messages.js";

interface SourceProps {
  session: Session;
  path: string;
  save: () => Promise<void>;
  close: () => void;
}

function Source({ session, path, save, close }: SourceProps) {
  const written = textOf(bytesOf(session.project, path));
  // A text box has one kind of line end, and the file keeps its own.
  const [mark, lineEnd] = [/^\uFEFF?/.exec(written)?.[0] ?? "", written.includes("\r\n") ? "\r\n" : "\n"];
  const original = written.slice(mark.length).replaceAll("\r\n", "\n");
  const [{ text, base }, setDraft] = useState(draftOf(session, path) ?? { text: original, base: written });
  const [fault, setFault] = useState<{ message: string; line?: number }>();
  const [box, gutter] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => gutter.current?.querySelector(".fault")?.scrollIntoView({ block: "nearest" }), [fault]);

  const type = (typed: string) => {
    const draft = { text: typed, base: typed === original ? written : base };
    setDraft(draft);
    attempt(() => keepDraft(session, path, typed === original ? undefined : draft));
  };
  const apply = async () => {
    const typed = box.current?.value ?? text;
    if (!(await mayApply(session, path, { text: typed, base }, ask))) return false;
    try {
      rewriteFile(session, path, encode(mark + typed.replaceAll("\n", lineEnd)));
    } catch (error) {
      const line = error instanceof CamrigError && error.file === path ? lineOf(typed, error.place) : undefined;
      const { message } = error as Error;
      setFault({ message: line && !/line \d/.test(message) ? `${message} (line ${line})` : message, line });
      return false;
    }
    keepDraft(session, path, undefined);
    close();
    return true;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    attempt(async () => (await apply()) && save());
  };
  const lines = text.split("\n");
  return (
    <div class="source" onKeyDown={onKeyDown}>
      <div class="page">
        <div class="gutter" ref={gutter} aria-label="Line numbers">
          {lines.map((_, i) => (
            <div class={fault?.line === i + 1 ? "fault" : ""}>{i + 1}</div>
          ))}
        </div>
        <textarea
          ref={box}
          aria-label="Source"
          spellcheck={false}
          wrap="off"
          autofocus
          rows={lines.length + 1}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <footer>
        <span class={fault ? "fault" : "status"} role="alert">
          {fault?.message ?? (text !== original && "This draft is kept until you apply or discard it.")}
        </span>
        <Button disabled={text === original} onClick={() => (type(original), setFault(undefined))}>
          Discard draft
        </Button>
        <Button onClick={apply}>Apply</Button>
      </footer>
    </div>
  );
}

export function openSource(session: Session, path: string, save: () => Promise<void>): Promise<void> {
  return openDialog(path, "wide", (close) => <Source session={session} path={path} save={save} close={close} />);
}
