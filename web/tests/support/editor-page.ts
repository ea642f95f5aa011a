// The editor as a designer meets it: the built files, with no network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContext, Locator, Page } from "playwright-core";
import { unzipSync } from "three/addons/libs/fflate.module.js";
import { afterAll, afterEach, expect, vi } from "vitest";
import { launchChromium } from "./browser.js";
import { ROOT, type scratchFolder } from "./native.js";

const SITE = join(ROOT, "web/build/site");
/** A page from disk has no private file system to stand in for a game's folder. The test answers for this address. */
const HOSTED = "https://editor.test/";

export interface Visit {
  hosted?: boolean;
  /** Runs in the page before the editor does. */
  prepare?: () => unknown;
}

export class EditorPage {
  static async open(context: BrowserContext, faults: string[], { hosted, prepare }: Visit = {}): Promise<EditorPage> {
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.route(`${HOSTED}*`, (route) =>
      route.fulfill({ path: join(SITE, new URL(route.request().url()).pathname) }),
    );
    if (prepare) await page.addInitScript(prepare);
    await page.goto(hosted ? `${HOSTED}index.html` : pathToFileURL(join(SITE, "index.html")).href);
    const editor = new EditorPage(page);
    await editor.pause();
    return editor;
  }

  private constructor(readonly page: Page) {}

  button = (name: string): Locator => this.page.getByRole("button", { name, exact: true });
  field = (label: string): Locator => this.page.getByLabel(label, { exact: true });
  message = (): Promise<string> => this.page.locator("#message").innerText();
  shownCamera = (): Promise<string> => this.page.locator("#game .status").innerText();
  number = async (label: string): Promise<number> => Number(await this.field(label).inputValue());
  /** The graphs' reading under the playhead, such as "Speed". */
  reading = async (name: string): Promise<number> => parseFloat(await this.field(name).innerText());

  /** A paused editor draws nothing, which spares a machine that draws in software. */
  async pause(): Promise<void> {
    await this.button("Play or pause").dispatchEvent("click");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.pause();
  }

  async select(name: string): Promise<void> {
    await this.field("Outline")
      .getByRole("button", { name, exact: true })
      .click({ position: { x: 12, y: 12 } });
  }

  async unfold(title: string): Promise<void> {
    await this.page.locator("details:not([open]) > summary .title").getByText(title, { exact: true }).click();
  }

  async answer(choice: string): Promise<void> {
    await this.page.getByRole("dialog").getByRole("button", { name: choice, exact: true }).click();
  }

  async pick(opener: string, choice: string): Promise<void> {
    await this.button(opener).click();
    await this.answer(choice);
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  /** From the middle of the element, or a little way from it. */
  async drag(element: Locator, [dx, dy]: number[], [fromX, fromY] = [0, 0]): Promise<void> {
    await element.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
    const start = { x: x + width / 2 + fromX, y: y + height / 2 + fromY };
    await this.page.mouse.move(start.x, start.y, { steps: 2 });
    await this.page.mouse.down();
    await this.page.mouse.move(start.x + dx, start.y + dy, { steps: 2 });
    await this.page.mouse.up();
  }

  async drop(contents: Record<string, string | Uint8Array>): Promise<void> {
    const files = Object.entries(contents).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, text] of all)
        transfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** A file's text, as the editor's own text box shows it. */
  async source(path: string): Promise<string> {
    await this.button(`Edit ${path} as text`).dispatchEvent("click");
    const text = await this.field("Source").inputValue();
    await this.page.keyboard.press("Escape");
    await this.field("Source").waitFor({ state: "detached" });
    return text;
  }

  /** Puts what the action downloads in the folder, unpacked. Returns the path of its scene, or its first file. */
  async download(action: () => Promise<void>, folder: ReturnType<typeof scratchFolder>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
    if (!name.endsWith(".zip")) return folder.write(name, bytes);
    const paths = Object.entries(unzipSync(bytes)).map(([file, held]) => folder.write(file, held));
    return paths.find((path) => path.endsWith(".json")) ?? paths[0];
  }

  save(button: string, folder: ReturnType<typeof scratchFolder>): Promise<string> {
    return this.download(() => this.button(button).click(), folder);
  }
}

/** Gives what opens a tab at 1280 by 720. The tabs of one test share their storage, and an uncaught error fails it. */
export function editorTabs(): (visit?: Visit) => Promise<EditorPage> {
  let browser: Browser | undefined;
  let context: BrowserContext | undefined;
  const faults: string[] = [];
  vi.setConfig({ testTimeout: 600_000 });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (visit) => {
    browser ??= await launchChromium();
    context ??= await browser.newContext({ viewport: { width: 1280, height: 720 }, offline: true });
    return EditorPage.open(context, faults, visit);
  };
}
