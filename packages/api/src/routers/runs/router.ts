import { router } from "../../trpc.ts";
import { cancelRun } from "./cancel-run.ts";
import { compareRuns } from "./compare-runs.ts";
import { diffRunFile } from "./diff-run-file.ts";
import { followRun } from "./follow-run.ts";
import { getRun } from "./get-run.ts";
import { getSource } from "./get-source.ts";
import { getState } from "./get-state.ts";
import { listRuns } from "./list-runs.ts";
import { listStates } from "./list-states.ts";
import { readLines } from "./read-lines.ts";
import { repeatRun } from "./repeat-run.ts";
import { searchLines } from "./search-lines.ts";
import { startRuns } from "./start-runs.ts";

export const runsRouter = router({
  list: listRuns,
  get: getRun,
  start: startRuns,
  again: repeatRun,
  cancel: cancelRun,
  follow: followRun,
  states: listStates,
  state: getState,
  lines: readLines,
  search: searchLines,
  source: getSource,
  compare: compareRuns,
  fileDiff: diffRunFile,
});
