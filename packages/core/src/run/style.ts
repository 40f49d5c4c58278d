const paint =
  (code: number) =>
  (text: string): string =>
    `\x1b[${code}m${text}\x1b[0m`;

export const [bold, dim, red, green, yellow, cyan] = [paint(1), paint(2), paint(31), paint(32), paint(33), paint(36)];

const LEVEL_COLOURS: Record<string, (text: string) => string> = { WARNING: yellow, ERROR: red, CRITICAL: red };

export function colourLogLevels(lines: string): string {
  return lines.replaceAll(/^\[([A-Z]{4,8}) *\]/gm, (label, level: string) => (LEVEL_COLOURS[level] ?? dim)(label));
}

export function heading(text: string): string {
  return `${bold(cyan(`==> ${text}`))}\n`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
