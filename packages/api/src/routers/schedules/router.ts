import { router } from "../../trpc.ts";
import { createSchedule } from "./create-schedule.ts";
import { listSchedules } from "./list-schedules.ts";
import { previewSchedule } from "./preview-schedule.ts";
import { removeSchedule } from "./remove-schedule.ts";
import { runScheduleNow } from "./run-schedule-now.ts";
import { updateSchedule } from "./update-schedule.ts";

export const schedulesRouter = router({
  list: listSchedules,
  preview: previewSchedule,
  create: createSchedule,
  update: updateSchedule,
  runNow: runScheduleNow,
  remove: removeSchedule,
});
