import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const LOOKS = [
  { name: "laptop-light", colorScheme: "light", width: 1366, height: 768 },
  { name: "phone-dark", colorScheme: "dark", width: 390, height: 800 },
  { name: "laptop-dark", colorScheme: "dark", width: 1366, height: 768 },
  { name: "phone-light", colorScheme: "light", width: 390, height: 800 },
] as const;
/** Set it to a folder to get a picture of every screen in every look. */
const PICTURES = process.env.SCREENSHOTS;

/** Checks a screen with axe, and that it fits. Two of the looks cover both widths and both schemes. */
export async function inspect(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("heading", { level: 1, includeHidden: true })).toBeVisible();
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  for (const { name: look, colorScheme, ...size } of PICTURES ? LOOKS : LOOKS.slice(0, 2)) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    if (PICTURES) await page.screenshot({ path: `${PICTURES}/${name}.${look}.png`, fullPage: true });
    if (PICTURES && look !== LOOKS[0].name && look !== LOOKS[1].name) continue;
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)} ${nodes[0]?.failureSummary}`);
    expect.soft(serious, `${name}, ${look}`).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), `width of ${name}, ${look}`)
      .toBe(size.width);
  }
  await page.setViewportSize(LOOKS[0]);
  await page.emulateMedia(LOOKS[0]);
}
