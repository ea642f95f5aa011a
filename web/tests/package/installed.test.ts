// The package as a user gets it: packed, and installed outside the checkout.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { beforeAll, expect, test } from "vitest";
import { launchChromium } from "../support/browser.js";
import { readJson, ROOT, scratchFolder } from "../support/native.js";

const WEB = join(ROOT, "web");
const game = scratchFolder();
const run = (program: string, parameters: string[], cwd = game.path) =>
  execFileSync(program, parameters, { cwd, encoding: "utf8", stdio: "pipe" });
let tarball = "";

beforeAll(() => {
  tarball = join(game.path, run("npm", ["pack", "--silent", "--pack-destination", game.path], WEB).trim());
  game.write("package.json", { private: true, type: "module" });
  run("npm", ["install", "--offline", "--no-audit", tarball]);
  copyFileSync(join(WEB, "examples/hello.mjs"), join(game.path, "hello.mjs"));
});

test("it is under 250 KB gzipped, and has the library's version", () => {
  expect(gzipSync(readFileSync(join(WEB, "dist/camrig.wasm"))).length).toBeLessThan(250_000);
  const { version } = readJson<{ version: string }>(join(WEB, "package.json"));
  expect(readFileSync(join(ROOT, "include/camrig/base.h"), "utf8")).toContain(`CAMRIG_VERSION "${version}"`);
});

test("it runs the first example in Node", () => {
  expect(run(join(ROOT, "tests/examples/check-hello"), ["node", "hello.mjs"])).toContain("hero at y = 12.0");
});

test("its types stand alone, and the manual's examples fit them", () => {
  const manual = readFileSync(join(ROOT, "docs/web.md"), "utf8");
  const samples = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code], i) => game.write(`sample${i}.ts`, code));
  const paths = { three: [join(WEB, "node_modules/@types/three/index.d.ts")] };
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [], paths };
  game.write(
    "wrong.ts",
    'import { createWorld } from "camrig";\n// @ts-expect-error\n(await createWorld()).step("1");',
  );
  game.write("tsconfig.json", { compilerOptions });
  expect(samples.length).toBeGreaterThan(1);
  expect(run(join(WEB, "node_modules/.bin/tsc"), [])).toBe("");
});

test("it runs the first example in a browser, through a bundler", async () => {
  game.write("index.html", '<link rel="icon" href="data:,"><script type="module" src="./hello.mjs"></script>');
  const config = { root: game.path, configFile: false, logLevel: "error", build: { target: "es2022" } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    let printed = "";
    page.on("console", (message) => (printed += `${message.text()}\n`));
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await expect.poll(() => printed).toBe(run("node", ["hello.mjs"]));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
