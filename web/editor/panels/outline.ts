import { profileTypeOf } from "../engine/catalogue.js";
import { isObject, type ProjectFile } from "../files/project.js";
import { writeFile } from "../files/write.js";
import { addCamera, addInfluenceField, addObject, addTugVolume, vectorOf } from "../model/objects.js";
import type { Session } from "../model/session.js";
import { isSame, SETTINGS, type Subject } from "../model/subject.js";
import type { Overview } from "../stage/overview.js";
import { byId, el, fill, icon, iconButton, type Child, type Icon } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { attempt } from "../ui/messages.js";
import { openPicker, type Choice } from "../ui/picker.js";
import { openSource } from "./source.js";

function cameraChoices(session: Session): Choice[] {
  const fixed = () =>
    addCamera(session, "fixed", {
      position: vectorOf(session.space.scenePoint({ x: 4, y: -4, z: 4 })),
      aim: "look_at",
    });
  return [
    ...session.engine.presets.map(({ name, description }) => ({
      name,
      help: description,
      group: "Presets",
      choose: () => addCamera(session, name, { preset: name }),
    })),
    { name: "fixed", help: "Stays where you drag it, and turns to its target.", group: "From scratch", choose: fixed },
  ];
}

function objectChoices(session: Session, overview: Overview): Choice[] {
  const placed = (name: string, help: string, add: typeof addTugVolume): Choice => ({
    name,
    help,
    group: "Click in the overview to place it",
    choose: () => overview.askForPlace(name, (point) => attempt(() => add(session, point))),
  });
  return [
    placed(
      "tug volume",
      "Pulls the view toward something worth seeing. A camera needs tug_aim or tug_body to feel it.",
      addTugVolume,
    ),
    placed("influence field", "Raises a camera's priority while the character is inside.", addInfluenceField),
    placed("entity", "A point for cameras to watch.", (_, at) =>
      addObject(session, "entity", "point", { position: vectorOf(at) }),
    ),
    {
      name: "group",
      help: "Several entities as one target.",
      group: "Others",
      choose: () => addObject(session, "group", "group", {}),
    },
  ];
}

function item(session: Session, subject: Subject, picture: Icon, label = subject.name): HTMLElement {
  const ariaCurrent = String(isSame(subject, session.selection));
  const onclick = () => session.select(subject);
  return el("button.item", { ariaCurrent, title: label, onclick }, icon(picture), el("span", {}, label));
}

function fileItem(session: Session, name: string, file: ProjectFile): HTMLElement {
  const onclick = () => openSource(session, name);
  const label = profileTypeOf(session.engine.catalogue, name)
    ? item(session, { kind: "profile", name }, "file")
    : el("button.item", { title: name, disabled: !isObject(file), onclick }, icon("file"), el("span", {}, name));
  return el(
    "div.file",
    {},
    label,
    iconButton("save", `Save ${name}`, () => download(writeFile(name, file))),
  );
}

/** Lists what is in the project. */
export function mountOutline(session: Session, overview: Overview): void {
  const heading = (title: string, add?: Child) => el("header", {}, el("h2", {}, title), add);
  const adder = (label: string, choices: () => Choice[]) =>
    iconButton("add", label, () => openPicker(label, choices()));
  const show = () => {
    const { world, project } = session;
    fill(
      byId("outline"),
      heading(
        "Cameras",
        adder("Add a camera", () => cameraChoices(session)),
      ),
      ...world.list("camera").map(({ name }) => item(session, { kind: "camera", name }, "camera")),
      heading(
        "Objects",
        adder("Add an object", () => objectChoices(session, overview)),
      ),
      ...world.list("entity").map((entity) => {
        const isVolume = entity.get("tug_volume") ?? entity.get("influence_field");
        return item(session, { kind: "entity", name: entity.name }, isVolume ? "volume" : "entity");
      }),
      ...world.list("group").map(({ name }) => item(session, { kind: "group", name }, "group")),
      heading("World"),
      item(session, SETTINGS, "settings", "Scene and blends"),
      ...Array.from({ length: world.viewCount }, (_, n) =>
        item(session, { kind: "view", name: String(n) }, "view", `View ${n}`),
      ),
      heading("Files"),
      ...[...project.files].map(([name, file]) => fileItem(session, name, file)),
    );
  };
  session.listen(show);
  show();
}
