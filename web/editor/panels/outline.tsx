// Lists what is in the project.
import { render, type ComponentChildren } from "preact";
import type { Vector3 } from "three";
import { profileTypeOf } from "../engine/catalogue.js";
import { baseName, folderOf, isDocument, stemOf } from "../files/paths.js";
import { neededBy } from "../files/read.js";
import { unsavedPaths } from "../files/saving.js";
import { addCamera, addObject, heroOf, vectorOf } from "../model/objects.js";
import { draftOf } from "../model/drafts.js";
import { removeFile } from "../model/opening.js";
import { keyAt } from "../model/points.js";
import type { Session } from "../model/session.js";
import { isSame, namesOf, SETTINGS, type Subject } from "../model/subject.js";
import { addInfluenceField, addTugVolume } from "../model/volumes.js";
import type { Player } from "../play/player.js";
import type { Overview } from "../stage/overview.js";
import { IconButton } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { Icon, type IconName } from "../ui/icons.js";
import { attempt } from "../ui/messages.js";
import { openPicker, type Choice } from "../ui/picker.js";
import type { Opener } from "./opener.js";
import type { Saver } from "./saver.js";
import { openSource } from "./source.js";

interface Parts {
  session: Session;
  player: Player;
  overview: Overview;
  opener: Opener;
  saver: Saver;
}

function cameraChoices({ session, overview }: Parts): Choice[] {
  const fromOverview = () => vectorOf(session.space.scenePoint(overview.viewpoint.position));
  const fixed = () => addCamera(session, "fixed", { position: fromOverview(), aim: "look_at" });
  const keyed = () =>
    addCamera(session, "shot", { body: { type: "keyed", keys: [keyAt(session, overview.viewpoint, 0)] } });
  return [
    ...session.engine.presets.map(({ name, description }) => ({
      name,
      help: description,
      group: "Presets",
      choose: () => addCamera(session, name, { preset: name }),
    })),
    { name: "fixed", help: "Stays where you drag it, and turns to its target.", group: "From scratch", choose: fixed },
    { name: "keyed shot", help: "Plays keys that you set from the overview.", group: "From scratch", choose: keyed },
  ];
}

function objectChoices({ session, player, overview }: Parts): Choice[] {
  const placed = (
    name: string,
    help: string,
    add: (session: Session, point: Vector3, shown?: string) => void,
  ): Choice => ({
    name,
    help,
    group: "Click in the overview to place it",
    choose: () => overview.askForPlace(name, (point) => add(session, point, player.shownCamera)),
  });
  const hero = heroOf(session);
  const addGroup = () => addObject(session, "group", "group", hero ? { members: [{ entity: hero }] } : {});
  return [
    placed("tug volume", "Pulls the view toward something worth seeing.", addTugVolume),
    placed("influence field", "Switches to another camera while the character is inside.", addInfluenceField),
    placed("entity", "A point for cameras to watch.", (_, at) =>
      addObject(session, "entity", "point", { position: vectorOf(session.space.scenePoint(at)) }),
    ),
    { name: "group", help: "Several entities as one target.", group: "Others", choose: addGroup },
  ];
}

const Heading = ({ title, add }: { title: string; add?: [string, () => Choice[]] }) => (
  <header>
    <h2>{title}</h2>
    {add && <IconButton icon="add" label={add[0]} onClick={() => openPicker(add[0], add[1]())} />}
  </header>
);

interface ItemProps {
  icon: IconName;
  label: string;
  isCurrent?: boolean;
  onClick: () => unknown;
  children?: ComponentChildren;
}

const Item = ({ icon, label, isCurrent, onClick, children = label }: ItemProps) => (
  <button class="item" aria-label={label} aria-current={isCurrent} onClick={() => attempt(onClick)}>
    <Icon name={icon} />
    <span>{children}</span>
  </button>
);

/** Clicking a file puts it to use. A file that the scene does not use is dim. */
function Files({ session, opener, saver }: Parts) {
  const { project } = session;
  const [used, unsaved] = [neededBy(project.files, project.scene), unsavedPaths(project)];
  const paths = [...project.files.keys()].sort((a, b) => folderOf(a).localeCompare(folderOf(b)) || a.localeCompare(b));
  const edit = (path: string) =>
    openSource(session, path, () => saver.saveAll()).then(() => session.select(session.selection));
  const use = (path: string) => {
    const subject: Subject = { kind: "profile", name: path };
    if (profileTypeOf(session.engine.catalogue, path) && session.has(subject)) return session.select(subject);
    return path === project.scene ? edit(path) : opener.use(path);
  };
  const row = (path: string, i: number) => (
    <div key={path}>
      {folderOf(path) !== folderOf(paths[i - 1] ?? "") && <p class="folder">{folderOf(path)}</p>}
      <div class={used.includes(path) ? "file" : "file unused"}>
        <Item
          icon="file"
          label={path}
          isCurrent={isSame({ kind: "profile", name: path }, session.selection)}
          onClick={() => use(path)}
        >
          {stemOf(baseName(path))}
          <wbr />
          {path.slice(stemOf(path).length)}
          {unsaved.includes(path) && <b title="Not saved">&nbsp;•</b>}
          {draftOf(session, path) !== null && <b> draft</b>}
        </Item>
        <span class="actions">
          {isDocument(path) && <IconButton icon="text" label={`Edit ${path} as text`} onClick={() => edit(path)} />}
          <IconButton icon="save" label={`Save ${path}`} onClick={() => saver.saveFile(path)} />
          <IconButton icon="close" label={`Remove ${path}`} onClick={() => removeFile(session, path)} />
        </span>
      </div>
    </div>
  );
  return <>{paths.map(row)}</>;
}

function Outline(parts: Parts) {
  const { session, player } = parts;
  const { world } = session;
  const select = (subject: Subject) => {
    if (subject.kind === "camera" && player.solo !== undefined) player.setSolo(subject.name);
    session.select(subject);
  };
  const item = (subject: Subject, icon: IconName, label = subject.name) => (
    <Item icon={icon} label={label} isCurrent={isSame(subject, session.selection)} onClick={() => select(subject)} />
  );
  const isVolume = (name: string) =>
    ["tug_volume", "influence_field"].some((key) => session.get({ kind: "entity", name }, key));
  return (
    <>
      <Heading title="Cameras" add={["Add a camera", () => cameraChoices(parts)]} />
      {namesOf(world, "camera").map((name) => item({ kind: "camera", name }, "camera"))}
      <Heading title="Objects" add={["Add an object", () => objectChoices(parts)]} />
      {namesOf(world, "entity").map((name) => item({ kind: "entity", name }, isVolume(name) ? "volume" : "entity"))}
      {namesOf(world, "group").map((name) => item({ kind: "group", name }, "group"))}
      <Heading title="World" />
      {item(SETTINGS, "settings", "Scene and blends")}
      {Array.from({ length: world.viewCount }, (_, n) => item({ kind: "view", name: String(n) }, "view", `View ${n}`))}
      <Heading title="Files" />
      <Files {...parts} />
    </>
  );
}

export function mountOutline(parts: Parts): void {
  const show = () => render(<Outline {...parts} />, byId("outline"));
  parts.session.listen(show);
  show();
}
