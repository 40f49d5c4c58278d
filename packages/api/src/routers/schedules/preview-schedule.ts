import { nextTimes } from "@salt/runner";
import { viewerProcedure } from "../../trpc.ts";
import { timing } from "./fields.ts";

export const previewSchedule = viewerProcedure
  .input(timing)
  .query(({ input }) => nextTimes(input, 5).map((time) => time.toISOString()));
