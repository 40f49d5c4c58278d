export { memoryDuring } from "./memory.ts";
export { percentile, printHead, printRow, secondsOf } from "./table.ts";
