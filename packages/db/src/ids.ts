import { v7 } from "uuid";

/** Ids sort in the order in which they were made, so one index serves paging and date filters alike. */
export function newId(): string {
  return v7();
}

/** Sorts before every id that is made at this time or later. */
export function firstIdAt(time: Date): string {
  return v7({ msecs: Math.max(0, time.getTime()), seq: 0, random: new Uint8Array(16) });
}
