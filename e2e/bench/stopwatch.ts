import type { Page } from "@playwright/test";

export async function repeat(count: number, measure: (round: number) => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  for (let round = 0; round < count; round++) samples.push(await measure(round));
  return samples;
}

declare global {
  interface Window {
    /** When the last click or input came, on the page's own clock. */
    actedAt: number;
    /** Resolves at the first frame in which an element holds the text. */
    shown(selector: string, text: string): Promise<number>;
  }
}

/** Times are taken inside the page, so that the driver's own delays are no part of them. */
export async function addStopwatch(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.actedAt = 0;
    for (const type of ["click", "input"])
      addEventListener(type, ({ timeStamp }) => (window.actedAt = timeStamp), true);
    const awaited = sessionStorage.getItem("awaited");
    window.shown = async (selector, text) => {
      while (!document.querySelector(selector)?.textContent.includes(text)) await new Promise(requestAnimationFrame);
      return performance.now() - window.actedAt;
    };
    if (awaited) Object.assign(window, { loaded: window.shown(...(JSON.parse(awaited) as [string, string])) });
  });
}

/** From the start of a full page load until the text is on screen. */
export async function timeLoad(page: Page, address: string, selector: string, text: string): Promise<number> {
  await page.evaluate((awaited) => sessionStorage.setItem("awaited", awaited), JSON.stringify([selector, text]));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return page.evaluate(() => {
    sessionStorage.clear();
    return (window as unknown as { loaded: Promise<number> }).loaded;
  });
}

/** From the click or input that `act` makes until the text is on screen. */
export async function timeAction(
  page: Page,
  act: () => Promise<void>,
  selector: string,
  text: string,
): Promise<number> {
  const [time] = await Promise.all([
    page.evaluate((awaited) => window.shown(...awaited), [selector, text] as const),
    act(),
  ]);
  return time;
}
