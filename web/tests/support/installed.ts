// The package as a user gets it: packed, and installed outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, scratchFolder } from "./native.js";

export const WEB = join(ROOT, "web");

/** `peers` are the other packages that the game has. It packs what the last build left in dist/. */
export function gameWithPackage(...peers: string[]) {
  const game = scratchFolder();
  const run = (program: string, parameters: string[], cwd = game.path) =>
    execFileSync(program, parameters, { cwd, encoding: "utf8", stdio: "pipe" });
  const tarball = run("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", game.path], WEB).trim();
  game.write("package.json", { private: true, type: "module" });
  run("npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
  for (const peer of peers) {
    const link = join(game.path, "node_modules", peer);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(WEB, "node_modules", peer), link);
  }
  return { ...game, run };
}
