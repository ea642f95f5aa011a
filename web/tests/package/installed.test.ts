// Every way into a program, from the packed tarball and with no settings. Each runs the first example.
import { Ajv } from "ajv";
import { buildSync } from "esbuild";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import webpack from "webpack";
import { gameWithPackage, WEB } from "../support/installed.js";
import { readJson, ROOT } from "../support/native.js";
import { serveFolder, startBrowser } from "../support/pages.js";

const game = gameWithPackage();
const [site, open] = [await serveFolder(game.path), await startBrowser()];
const PACKAGE = join(game.path, "node_modules/camrig");
const IMPORT = 'import { createWorld } from "camrig";';
const hello = readFileSync(join(WEB, "examples/hello.mjs"), "utf8");
/** Not every tool takes an `await` outside a function. */
const body = `(async () => {${hello.replace(IMPORT, "")}})();`;
const RELAY = "console.log = (line) => postMessage(line);";
const startWorker = (script: string, options = '{ type: "module" }') =>
  `new Worker(new URL("${script}", import.meta.url), ${options}).onmessage = ({ data }) => console.log(data);`;

game.write("hello.mjs", hello);
game.write("main.js", IMPORT + body);
game.write("worker.js", IMPORT + RELAY + body);
game.write("with-worker.js", startWorker("./worker.js"));
const lines = game.run("node", ["hello.mjs"]).trim().split("\n");

function writePage(name: string, content: string): string {
  game.write(name, `<link rel="icon" href="data:,">${content}`);
  return name;
}
const moduleTag = (script: string) => `<script type="module" src="${script}"></script>`;

async function expectHello(url: string): Promise<void> {
  const { printed } = await open(url);
  await expect.poll(() => printed).toEqual(lines);
}

test("it has the library's version, a README, and schemas that tell a right rig from a wrong one", () => {
  const { version } = readJson<{ version: string }>(join(PACKAGE, "package.json"));
  expect(readFileSync(join(ROOT, "include/camrig/base.h"), "utf8")).toContain(`CAMRIG_VERSION "${version}"`);
  expect(readdirSync(PACKAGE)).toContain("README.md");
  const fits = (kind: string, file: object) =>
    new Ajv({ strict: false }).validate(readJson(join(PACKAGE, `dist/schema/${kind}.json`)), { format: 1, ...file });
  expect([fits("rig", { body: "follow" }), fits("rig", { body: "folow" })]).toEqual([true, false]);
  expect([fits("orbit", { mid: { radius: 3 } }), fits("orbit", { middle: {} })]).toEqual([true, false]);
});

test("a player downloads less than 280 KB", () => {
  const gzipped = (name: string) => gzipSync(readFileSync(join(PACKAGE, "dist", name)), { level: 9 }).length;
  expect(gzipped("camrig.wasm") + gzipped("camrig.global.js")).toBeLessThan(280_000);
});

test("the manifest for git URLs offers what the package does", () => {
  const offer = (path: string) => {
    const { name, version, exports, peerDependencies, peerDependenciesMeta } = readJson(path);
    return JSON.stringify([name, version, exports, peerDependencies, peerDependenciesMeta]);
  };
  expect(offer(join(ROOT, "package.json")).replaceAll("./web/", "./")).toBe(offer(join(WEB, "package.json")));
});

test("Node, and a worker thread", () => {
  expect(game.run(join(ROOT, "tests/examples/check-hello"), ["node", "hello.mjs"])).toContain("hero at y = 12.0");
  game.write("thread.js", 'import { Worker } from "node:worker_threads"; new Worker("./hello.mjs");');
  expect(game.run("node", ["thread.js"]).trim().split("\n")).toEqual(lines);
});

test("modules without a bundler, in a page and in a Worker", async () => {
  const plain = IMPORT.replace("camrig", "./node_modules/camrig/dist/index.js");
  game.write("plain-worker.js", plain + RELAY + body);
  await expectHello(site + writePage("plain.html", `<script type="module">${plain}${body}</script>`));
  await expectHello(
    site + writePage("worker.html", `<script type="module">${startWorker("./plain-worker.js")}</script>`),
  );
});

test("a classic script tag", async () => {
  const tags = `<script src="node_modules/camrig/dist/camrig.global.js"></script>
    <script>const { createWorld } = camrig; ${body}</script>`;
  await expectHello(site + writePage("classic.html", tags));
});

test("esbuild, for a page and for Node", async () => {
  const options = { absWorkingDir: game.path, entryPoints: ["main.js"], bundle: true };
  expect(buildSync({ ...options, outfile: "esbuild/page.js" }).warnings).toEqual([]);
  expect(buildSync({ ...options, outfile: "esbuild/node.cjs", platform: "node" }).warnings).toEqual([]);
  await expectHello(site + writePage("esbuild/index.html", '<script src="page.js"></script>'));
  expect(game.run("node", ["esbuild/node.cjs"]).trim().split("\n")).toEqual(lines);
});

test.each(["production", "development"] as const)("webpack, in %s mode", async (mode) => {
  const config = { mode, context: game.path, entry: "./main.js", output: { path: join(game.path, mode) } };
  const stats = await new Promise<webpack.Stats | undefined>((done) => webpack(config, (_, result) => done(result)));
  const { errors, warnings = [] } = stats?.toJson("errors-warnings") ?? {};
  // Its hints about size measure the module before compression, which no package can answer.
  const aboutCode = warnings.filter(({ message }) => !/size limit|performance recommendations/.test(message));
  expect([errors, aboutCode]).toEqual([[], []]);
  await expectHello(site + writePage(`${mode}/index.html`, '<script src="main.js"></script>'));
});

test("Vite's build, in a page and in a Worker", async () => {
  const input = [
    writePage("vite.html", moduleTag("./main.js")),
    writePage("vite-worker.html", moduleTag("./with-worker.js")),
  ];
  const rollupOptions = { input: input.map((page) => join(game.path, page)) };
  vi.stubEnv("NODE_ENV", "production");
  onTestFinished(() => void vi.unstubAllEnvs());
  await build({ root: game.path, base: "./", configFile: false, logLevel: "error", build: { rollupOptions } });
  expect(readdirSync(join(game.path, "dist/assets")).filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  for (const page of input) await expectHello(`${site}dist/${page}`);
});

test("Vite's development server, where a rig follows its file", async () => {
  const root = join(game.path, "app");
  mkdirSync(join(root, "public"), { recursive: true });
  game.write("app/main.js", IMPORT + body);
  game.write("app/worker.js", IMPORT + RELAY + body);
  game.write("app/with-worker.js", startWorker("./worker.js"));
  game.write("app/public/wide.camrig", { format: 1, lens: { fov: 70 } });
  game.write("app/rig.js", `${IMPORT} window.camera = await (await createWorld()).loadRig("wide.camrig");`);
  for (const name of ["main", "with-worker", "rig"]) writePage(`app/${name}.html`, moduleTag(`./${name}.js`));
  const server = await createServer({
    root,
    configFile: false,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const address = (await server.listen()).resolvedUrls?.local[0];
  await expectHello(`${address}main.html`);
  await expectHello(`${address}with-worker.html`);
  const { page } = await open(`${address}rig.html`);
  await page.waitForFunction('window.camera?.get("lens.fov") === 70');
  game.write("app/public/wide.camrig", { format: 1, lens: { fov: 90 } });
  await page.waitForFunction('window.camera?.get("lens.fov") === 90');
});
