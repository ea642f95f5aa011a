// The editor as a designer meets it: the built files, opened from disk with no network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Locator, Page } from "playwright-core";
import { unzipSync } from "three/addons/libs/fflate.module.js";
import { ROOT, type scratchFolder } from "./native.js";

/** Where the graphs start and end, from the sides of their canvas. */
const [LEFT, RIGHT] = [184, 14];

export class EditorPage {
  /** Uncaught exceptions, and what the browser refused to load. */
  readonly faults: string[] = [];

  static async open(browser: Browser, width = 1280, height = 720): Promise<EditorPage> {
    const context = await browser.newContext({ viewport: { width, height }, offline: true });
    const editor = new EditorPage(await context.newPage());
    await editor.page.goto(pathToFileURL(join(ROOT, "web/build/site/index.html")).href);
    await editor.button("Play or pause").click();
    return editor;
  }

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
  }

  button = (name: string): Locator => this.page.getByRole("button", { name, exact: true });
  field = (label: string): Locator => this.page.getByLabel(label, { exact: true });
  message = (): Promise<string> => this.page.locator("#message").innerText();
  shownCamera = (): Promise<string> => this.page.locator("#game .status").innerText();
  number = async (label: string): Promise<number> => Number(await this.field(label).inputValue());

  /** The graphs' reading under the playhead, such as "Speed". */
  async reading(name: string): Promise<number> {
    const readings = await this.field("Timeline").getAttribute("aria-description");
    return Number(new RegExp(`${name} (\\S+)`).exec(readings ?? "")?.[1]);
  }

  async select(name: string): Promise<void> {
    await this.field("Outline").getByRole("button", { name, exact: true }).click();
  }

  async unfold(title: string): Promise<void> {
    await this.page.locator("details:not([open]) > summary .title").getByText(title, { exact: true }).click();
  }

  async pick(opener: string, choice: string): Promise<void> {
    await this.button(opener).click();
    await this.page.getByRole("dialog").getByRole("button", { name: choice, exact: true }).click();
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  /** `share` is from 0 to 1. */
  async scrub(share: number): Promise<void> {
    const width = (await this.field("Timeline").boundingBox())?.width ?? 0;
    await this.field("Timeline").click({ position: { x: LEFT + (width - LEFT - RIGHT) * share, y: 10 } });
  }

  /** From the middle of the element, or a little way from it. */
  async drag(element: Locator, [dx, dy]: number[], [fromX, fromY] = [0, 0]): Promise<void> {
    await element.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
    const start = { x: x + width / 2 + fromX, y: y + height / 2 + fromY };
    await this.page.mouse.move(start.x, start.y, { steps: 2 });
    await this.page.mouse.down();
    await this.page.mouse.move(start.x + dx, start.y + dy, { steps: 3 });
    await this.page.mouse.up();
  }

  async drop(name: string, content: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ([file, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], file));
        return transfer;
      },
      [name, content],
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** Clicks the button, and puts what it gives in the folder, unpacked. Returns the path of the download. */
  async save(button: string, folder: ReturnType<typeof scratchFolder>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
    if (name.endsWith(".zip")) Object.entries(unzipSync(bytes)).forEach(([file, held]) => folder.write(file, held));
    return folder.write(name, bytes);
  }
}
