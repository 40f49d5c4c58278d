import prettyMilliseconds from "pretty-ms";

export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

export function formatDuration(milliseconds: number): string {
  return prettyMilliseconds(Math.max(0, Math.round(milliseconds)), {
    unitCount: 2,
    secondsDecimalDigits: milliseconds < 60_000 ? 1 : 0,
  });
}

export function formatMoment(moment: Date | string): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" });
}

const MINUTE = 60_000;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;
const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });

export function formatRelative(moment: Date, now: number): string {
  const ahead = moment.getTime() - now;
  if (Math.abs(ahead) > 30 * UNITS[0][1]) return moment.toLocaleDateString(undefined, { dateStyle: "medium" });
  const unit = UNITS.find(([, length]) => Math.abs(ahead) >= length);
  return unit ? relative.format(Math.round(ahead / unit[1]), unit[0]) : "just now";
}
