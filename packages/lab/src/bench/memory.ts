import { readFileSync, writeFileSync } from "node:fs";

function megabytes(pid: number, field: "VmRSS" | "VmHWM"): number {
  const kilobytes = new RegExp(String.raw`${field}:\s+(\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return Math.round((Number(kilobytes) * 1024) / 1e6);
}

/** A process's resident memory, in MB: its peak during the work, and how far that lies above where it began. */
export async function memoryDuring(
  pid: number,
  work: () => Promise<unknown>,
): Promise<{ peak: number; extra: number }> {
  // This makes the kernel forget the peak so far.
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const before = megabytes(pid, "VmRSS");
  await work();
  const peak = megabytes(pid, "VmHWM");
  return { peak, extra: peak - before };
}
