// A rig that is fetched with the profiles that it names, and that follows edits to them.
import type { Camera } from "./camera.js";
import { CamrigError } from "./error.js";
import type { Host } from "./host/host.js";
import type { FileOptions } from "./types.js";
import type { World } from "./world.js";

export interface FetchOptions {
  /** In place of the rig's own. */
  name?: string;
  /** Reloads the rig and its profiles when their files change. It is on under a bundler's development server. */
  watch?: boolean;
  /** Told of an edit that could not be loaded; the camera stays as it was. The default is `console.error`. */
  onError?: (error: unknown) => void;
}

const WATCH_MILLISECONDS = 500;

class RigFiles {
  /** By address. */
  private readonly texts = new Map<string, string>();

  constructor(
    private readonly host: Host,
    private readonly rig: URL,
  ) {}

  /** Only the library knows which files a rig names, so each try that lacks one fetches it for the next. */
  async load<T>(address: string, attempt: (value: unknown, options: FileOptions) => T): Promise<T> {
    for (let lacking: string | undefined = address; ;) {
      if (!this.texts.has(lacking)) this.texts.set(lacking, await this.fetch(lacking));
      lacking = undefined;
      const open = (from: string, name: string) => {
        const path = new URL(name, from).href;
        if (this.texts.has(path)) return { path, value: this.parse(path) };
        if (/[./\\]/.test(name)) lacking = path;
        return undefined;
      };
      try {
        return attempt(this.parse(address), { path: address, open });
      } catch (error) {
        if (lacking === undefined) throw error;
      }
    }
  }

  /** A file that cannot be fetched just now counts as unchanged, since an editor may be replacing it. */
  async reloadChanged(world: World, camera: Camera): Promise<void> {
    for (const [address, known] of [...this.texts]) {
      const text = await this.fetch(address).catch(() => known);
      if (text === known || !camera.exists) continue;
      this.texts.set(address, text);
      if (address !== this.rig.href) await this.load(address, (value, options) => world.loadProfile(value, options));
      await this.load(this.rig.href, (value, options) => camera.reload(value, options));
    }
  }

  private async fetch(address: string): Promise<string> {
    const fail = (reason: string) => new CamrigError("io", "", `cannot be fetched: ${reason}`, address);
    const response = await this.host.read(new URL(address)).catch((error: Error) => {
      throw fail(error.message);
    });
    if (!response.ok) throw fail(`status ${response.status}`);
    if (response.headers.get("content-type")?.startsWith("text/html")) throw fail("the server sent a page instead");
    return response.text();
  }

  private parse(address: string): unknown {
    try {
      return JSON.parse(this.texts.get(address) ?? "");
    } catch (error) {
      throw new CamrigError("invalid", "", `is not JSON: ${(error as Error).message}`, address);
    }
  }
}

/** @internal The watch ends with the camera. */
export async function fetchRig(world: World, host: Host, address: string | URL, given: FetchOptions): Promise<Camera> {
  const { name, watch = host.development, onError = console.error } = given;
  const url = host.locate(address);
  const files = new RigFiles(host, url);
  const camera = await files.load(url.href, (value, options) => world.loadRig(value as object, { ...options, name }));
  const keepWatching = async () => {
    while (camera.exists) {
      await new Promise((resume) => setTimeout(resume, WATCH_MILLISECONDS));
      await files.reloadChanged(world, camera).catch(onError);
    }
  };
  if (watch) void keepWatching();
  return camera;
}
