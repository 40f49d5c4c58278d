import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { PASSWORD } from "./accounts.ts";
import type { Files } from "./team.ts";

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole("button", { name, exact: true });
export const link = (scope: Scope, name: string | RegExp) => scope.getByRole("link", { name, exact: true });
export const field = (scope: Scope, name: string | RegExp) => scope.getByRole("textbox", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog").last();
export const rows = (page: Page, table: string) =>
  page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
export const states = (page: Page) => page.getByRole("list", { name: "States" }).getByRole("listitem");
/** Leaves out the empty alert through which Next announces a new page. */
export const alert = (scope: Scope) => scope.locator("[role=alert]:not(#__next-route-announcer__)");
/** The rows of the terminal that are in view. */
export const terminal = (page: Page) => page.locator(".xterm-rows");

export const goTo = (page: Page, place: string) => link(page.getByRole("navigation", { name: "Main" }), place).click();
export const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export async function choose(page: Page, select: string, option: string): Promise<void> {
  await page.getByRole("combobox", { name: select, exact: true }).click();
  await page.getByRole("option", { name: option, exact: true }).click();
}

export async function pickFromMenu(page: Page, menu: string | RegExp, item: string | RegExp): Promise<void> {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

export async function signInWith(page: Page, email: string, password = PASSWORD): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel(/^Password/).fill(password);
  await button(page, "Sign in").click();
}

export async function expectStatus(page: Page, status: string): Promise<void> {
  await expect(page.getByRole("status", { name: "Status" })).toHaveText(status, { timeout: 90_000 });
}

/** Clicks something that starts a run, and waits for that run's page. */
export async function startRun(page: Page, control: Locator): Promise<void> {
  const before = page.url();
  await control.click();
  await page.waitForURL((url) => url.href !== before && /^\/runs\/[\da-f-]{36}$/.test(url.pathname));
  await expect(page.locator(`a[href^="/api${new URL(page.url()).pathname}/log"]`)).toBeVisible();
}

/** Replaces the text of a CodeMirror editor. */
export async function write(editor: Locator, text: string): Promise<void> {
  await editor.click();
  await editor.press("ControlOrMeta+a");
  await editor.page().keyboard.insertText(text);
}

/** All that xterm.js holds, taken as a user would: select all, then copy. */
export async function copyTerminal(page: Page): Promise<string> {
  await page.bringToFront();
  const input = page.getByRole("textbox", { name: /^Log\./ });
  await input.press("ControlOrMeta+a");
  await input.press("ControlOrMeta+c");
  return (await page.evaluate(() => navigator.clipboard.readText())).trimEnd();
}

export async function download(control: Locator): Promise<Buffer> {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await file.path());
}

/** Writes files into this test's output folder, and gives the path of `name` there. */
export async function localFolder(name: string, files: Record<string, Files[string] | Uint8Array>): Promise<string> {
  const root = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  return root;
}

/** Drags real files or folders from outside the browser. */
export async function drop(target: Locator, ...files: string[]): Promise<void> {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = (await target.boundingBox())!;
  const browser = await target.page().context().newCDPSession(target.page());
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    const data = { items: [], files, dragOperationsMask: 1 };
    await browser.send("Input.dispatchDragEvent", { type, x: box.x + 20, y: box.y + box.height / 2, data });
  }
}
