// The projects that this browser keeps.
import { useState } from "preact/hooks";
import { pack } from "../files/saving.js";
import type { Kept, Store } from "../files/store.js";
import type { Session } from "../model/session.js";
import { Button, IconButton } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";

function Recent({ session, store, all, close }: { session: Session; store: Store; all: Kept[]; close: () => void }) {
  const [listed, setListed] = useState(all);
  const open = async (kept: Kept) => (close(), session.replace(await store.load(kept)));
  const save = async (kept: Kept) => download(pack(await store.load(kept), [...kept.files.keys()], kept.name));
  const forget = async (kept: Kept) => {
    if ((await ask(`Work on ${kept.name} that is not saved to files will be lost.`, ["Forget it", "Keep it"])) !== 0)
      return;
    await store.forget(kept);
    setListed(listed.filter((other) => other !== kept));
  };
  return (
    <div class="choices">
      {listed.map((kept) => (
        <div class="file" key={kept.id}>
          <Button label={`Open ${kept.name}`} onClick={() => open(kept)}>
            <b>{kept.name}</b>
            <span>
              {kept.scene} · {new Date(kept.time).toLocaleString()}
            </span>
          </Button>
          <IconButton icon="save" label={`Download ${kept.name}`} onClick={() => save(kept)} />
          <IconButton icon="close" label={`Forget ${kept.name}`} onClick={() => forget(kept)} />
        </div>
      ))}
      {listed.length === 0 && <p>This browser keeps no other project.</p>}
    </div>
  );
}

export async function openRecent(session: Session, store: Store): Promise<void> {
  const all = (await store.list()).filter(
    (kept) => (kept.isWork || kept.folder) && !store.holds(kept, session.project),
  );
  await openDialog("Recent projects", "", (close) => (
    <Recent session={session} store={store} all={all} close={close} />
  ));
}
