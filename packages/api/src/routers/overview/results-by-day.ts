import { firstIdAt } from "@salt/db";
import type { TeamContext } from "../../trpc.ts";

export interface DayResults {
  /** As in 2027-01-31. */
  day: string;
  succeeded: number;
  /** With the lost ones. */
  failed: number;
}

/** The runs that applied states, by the day in `timezone` on which they were asked for. The oldest day is first. */
export async function resultsByDay({ db, teamId }: TeamContext, timezone: string, days: number): Promise<DayResults[]> {
  const spans = await db.$queryRaw<{ day: string; start: Date; end: Date }[]>`
    SELECT to_char(day, 'YYYY-MM-DD') AS day, day AT TIME ZONE ${timezone} AS start, (day + interval '1 day') AT TIME ZONE ${timezone} AS end
    FROM date_trunc('day', now() AT TIME ZONE ${timezone}) AS today,
      generate_series(today - make_interval(days => ${days - 1}::int), today, interval '1 day') AS day`;
  return db.$queryRaw`
    SELECT day, tally.* FROM unnest(${spans.map(({ day }) => day)}::text[], ${spans.map(({ start }) => firstIdAt(start))}::uuid[],
      ${spans.map(({ end }) => firstIdAt(end))}::uuid[]) AS span(day, first, after),
    LATERAL (
      SELECT count(*) FILTER (WHERE status = 'succeeded')::int AS succeeded, count(*) FILTER (WHERE status IN ('failed', 'lost'))::int AS failed
      FROM "Run" WHERE "teamId" = ${teamId} AND mode = 'apply' AND id >= first AND id < after) tally
    ORDER BY day`;
}
