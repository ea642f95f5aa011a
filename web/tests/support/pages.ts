// One browser for a file's tests, and a server of plain files.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./browser.js";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

/** Gives the folder's address. Like many servers, it does not know the type of a .wasm file. */
export async function serveFolder(folder: string): Promise<string> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    readFile(join(folder, decodeURI(pathname))).then(
      (bytes) => response.writeHead(200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  afterAll(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export interface OpenPage {
  page: Page;
  /** What it has given to `console.log`, and its errors, so that a test which waits for a line shows why none came. */
  printed: string[];
}

/** Gives a function that opens a page for the running test, which fails if the page reports an error. */
export async function startBrowser() {
  const browser = await launchChromium();
  afterAll(() => browser.close());
  return async (url: string, options: BrowserContextOptions = {}): Promise<OpenPage> => {
    const page = await browser.newPage({ viewport: { width: 480, height: 300 }, ...options });
    const [printed, errors] = [[] as string[], [] as string[]];
    const fail = (text: string) => [printed, errors].forEach((list) => list.push(text));
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => fail(error.message));
    page.on("console", (message) => {
      if (message.type() === "log") printed.push(message.text());
      if (message.type() === "error") fail(message.text());
    });
    onTestFinished(async () => {
      const seen = [...errors];
      await page.close();
      expect(seen).toEqual([]);
    });
    await page.goto(url);
    return { page, printed };
  };
}
