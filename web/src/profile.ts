import type { ProfilePaths } from "./generated/fields.js";
import { saveObject, WorldObject } from "./object.js";
import type { PATHS } from "./paths.js";
import type { FileOptions, JsonObject } from "./types.js";

/** An orbit, noise or blend profile. A write to it changes every camera that names it. */
export class Profile extends WorldObject {
  declare readonly [PATHS]: ProfilePaths;

  reload(profile: unknown, options: FileOptions = {}): void {
    const { link } = this;
    link.load(profile, options, (at, error, m) => !link.c.camrig_reload_profile(link.world, this.id(m), at, error));
  }

  /** What its file holds. */
  save(): JsonObject {
    return saveObject(this);
  }
}
