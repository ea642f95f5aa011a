// No work is lost without a question.
import { afterEach, expect, test, vi } from "vitest";
import { newProject } from "../../editor/files/project.js";
import { draftOf, keepDraft, mayApply } from "../../editor/model/drafts.js";
import { openFiles, type Ask } from "../../editor/model/opening.js";
import { resume } from "../../editor/resume.js";
import { camera, engine, rawFile, sessionOn, textAt } from "../support/engine.js";
import { GAME_FOLDER } from "../support/game-folder.js";
import { tables, webStorage } from "../support/storage.js";

vi.mock("idb", () => import("../support/storage.js"));
vi.mock("../../editor/ui/messages.js", () => ({ showError: (message: string) => expect.fail(message) }));
afterEach(() => (vi.unstubAllGlobals(), tables.clear()));

const RIG = "rigs/chase.camrig";
const answering = (answer?: string) =>
  vi.fn<Ask>((_, answers) => Promise.resolve(answer === undefined ? undefined : answers.indexOf(answer)));

test.each([
  ["Keep mine", 42],
  [undefined, 42],
  ["Replace it", 10],
])("a file asks before it replaces an edited one, and the answer %s leaves %d", async (answer, priority) => {
  const [session, ask] = [await sessionOn(GAME_FOLDER), answering(answer)];
  const drop = (text: string) => openFiles(session, [rawFile("chase.camrig", text)], ask);
  await drop(GAME_FOLDER[RIG]);
  session.set(camera("chase"), "priority", 42);
  await drop(textAt(session.project, RIG));
  expect(ask).not.toHaveBeenCalled();
  await drop(GAME_FOLDER[RIG]);
  expect(ask.mock.calls.map(([question]) => question)).toEqual([expect.stringContaining(RIG)]);
  expect(session.get(camera("chase"), "priority")).toBe(priority);
});

test("a folder's scene asks before it replaces its edited self", async () => {
  const file = rawFile("a.json", { format: 1, duration: 1, cameras: [{ name: "c" }] });
  const session = await sessionOn(GAME_FOLDER);
  session.replace(newProject("game", file.name, new Map([[file.name, file.bytes]]), {} as FileSystemDirectoryHandle));
  session.set(camera("c"), "priority", 42);
  await openFiles(session, [file], answering("Keep mine"));
  expect(session.get(camera("c"), "priority")).toBe(42);
});

test("a kept draft asks before it undoes a later edit", async () => {
  vi.stubGlobal("localStorage", webStorage());
  const session = await sessionOn(GAME_FOLDER);
  const draft = { text: "{}", base: GAME_FOLDER[RIG] };
  keepDraft(session, RIG, draft);
  expect([draftOf(session, RIG), await mayApply(session, RIG, draft, answering())]).toEqual([draft, true]);
  session.set(camera("chase"), "priority", 42);
  const answers = [undefined, "Do not apply", "Apply anyway"];
  const outcomes = await Promise.all(answers.map((answer) => mayApply(session, RIG, draft, answering(answer))));
  expect(outcomes).toEqual([false, false, true]);
  keepDraft(session, RIG, undefined);
  expect(draftOf(session, RIG)).toBeNull();
});

async function openTab(items = new Map<string, string>()) {
  const page = new EventTarget();
  const focus = () => vi.stubGlobal("sessionStorage", webStorage(items));
  focus();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const { session, store } = await resume(engine);
  return {
    items,
    store,
    priority: () => session.get(session.selection, "priority"),
    edit: (priority: number) => (focus(), session.set(session.selection, "priority", priority)),
    /** Gives what the tab's next page starts with. */
    leave: () => (focus(), page.dispatchEvent(new Event("pagehide")), items),
  };
}

test.each(["new", "duplicate"])("a tab keeps its version when a %s tab edits and reloads", async (kind) => {
  let first = await openTab();
  first.edit(42);
  first = await openTab(first.leave());
  let second = await openTab(kind === "new" ? undefined : new Map(first.items));
  for (const priority of [7, 8]) {
    second = await openTab(second.leave());
    second.edit(priority);
  }
  second = await openTab(second.leave());
  first = await openTab(first.leave());
  expect([first.priority(), second.priority()]).toEqual([42, 8]);
  // A tab's own earlier states do not pile up.
  expect(await first.store?.list()).toHaveLength(2);
});
