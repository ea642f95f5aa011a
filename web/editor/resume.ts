// Starts from the work of the last visit, and keeps this visit's.
import type { Engine } from "./engine/engine.js";
import { sampleProject } from "./files/samples.js";
import { Store } from "./files/store.js";
import { Session } from "./model/session.js";
import { showError } from "./ui/messages.js";

/** Of the record that this tab last wrote or read. Each tab has its own. */
const TAB_KEY = "camrig-project";
const OWN_KEY = "camrig-own-records";
const NOT_KEPT = "The browser cannot keep this work for a reload. Save it to files.";

/** A project that fails to open stays among the recent ones, to be downloaded. */
async function lastSession(engine: Engine, store: Store): Promise<Session | undefined> {
  const all = await store.list();
  const id = sessionStorage.getItem(TAB_KEY);
  const kept = all.find((other) => other.id === id) ?? all.find(({ parent }) => parent?.id === id) ?? all.at(0);
  try {
    if (kept) sessionStorage.setItem(TAB_KEY, kept.id);
    return kept && new Session(engine, await store.load(kept));
  } catch (error) {
    showError(`The last visit's work could not be opened; it is still under Recent. ${(error as Error).message}`);
  }
}

/** The records that this tab wrote. They are in its storage only between two pages, since a duplicate tab copies that. */
function ownRecords(): Set<string> {
  const own = new Set(sessionStorage.getItem(OWN_KEY)?.split(" "));
  const withdraw = () => sessionStorage.removeItem(OWN_KEY);
  withdraw();
  addEventListener("pageshow", withdraw);
  addEventListener("pagehide", () => sessionStorage.setItem(OWN_KEY, [...own].join(" ")));
  return own;
}

/** It rejects where the browser refuses either kind of storage. */
async function openStore(): Promise<Store> {
  return await Store.open(ownRecords());
}

export async function resume(engine: Engine): Promise<{ session: Session; store?: Store }> {
  const store = (await openStore().catch(() => showError(NOT_KEPT))) ?? undefined;
  const session = (store && (await lastSession(engine, store))) ?? new Session(engine, sampleProject("demo"));
  session.listen(({ kind }) => {
    if (!store || kind === "selected") return;
    store.save(session.project).catch(() => showError(NOT_KEPT));
    sessionStorage.setItem(TAB_KEY, store.idOf(session.project) ?? "");
  });
  return { session, store };
}
