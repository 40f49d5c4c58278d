export const rows: [what: string, figure: string][] = [];

export function report(what: string, figure: string): void {
  rows.push([what, figure]);
  console.error(`${what}: ${figure}`);
}

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The median and the 95th percentile, after one call to warm up. */
export async function timeCalls(what: string, call: () => Promise<unknown>, times = 20): Promise<void> {
  await call();
  const taken = (await Array.fromAsync({ length: times }, () => seconds(call))).toSorted((a, b) => a - b);
  const at = (share: number): string => ((taken[Math.ceil(share * times) - 1] ?? Number.NaN) * 1000).toFixed(0);
  report(what, `${at(0.5)} ms, ${at(0.95)} ms at the 95th percentile`);
}

/** How far the process's memory rose above where it started. */
export async function extraMegabytes(work: () => Promise<unknown>): Promise<number> {
  const before = process.memoryUsage.rss();
  let peak = before;
  using _sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20);
  await work();
  return Math.round((peak - before) / 1e6);
}

export function check(isRight: boolean, what: string): void {
  if (!isRight) throw new Error(`The benchmark got a wrong result: ${what}`);
}
