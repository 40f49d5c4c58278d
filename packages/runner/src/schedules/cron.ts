import { InvalidInputError, messageOf } from "@salt/core";
import { Cron } from "croner";

/** The next times, after `after`, of a five-field cron expression in a time zone. */
export function nextTimes(
  { cron, timezone }: { cron: string; timezone: string },
  count: number,
  after = new Date(),
): Date[] {
  const refuse = (message: string): never => {
    throw new InvalidInputError([{ argument: "cron", message }]);
  };
  // With a colon, croner would read it as a single date.
  if (cron.includes(":")) refuse("must have five fields, as in 30 2 * * *");
  let times: Date[] = [];
  try {
    times = new Cron(cron, { timezone, mode: "5-part" }).nextRuns(count, after);
  } catch (error) {
    refuse(`must have five fields, as in 30 2 * * *. ${messageOf(error).replace(/^CronPattern: /, "")}`);
  }
  return times.length > 0 ? times : refuse("names a day that never comes");
}
