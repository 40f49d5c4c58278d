import { byId } from "../../fields.ts";
import { accountProcedure } from "../../trpc.ts";

/** Which of the caller's teams holds an object, so that a link opens whichever team they were last in. */
export const locateObject = accountProcedure.input(byId).query(async ({ ctx: { db, identity }, input }) => {
  const query = {
    where: { id: input.id, teamId: { in: identity.teams.map(({ id }) => id) } },
    select: { teamId: true },
  };
  const holders = await Promise.all([
    db.run.findFirst(query),
    db.host.findFirst(query),
    db.configuration.findFirst(query),
    db.rollout.findFirst(query),
    db.approval.findFirst(query),
    db.schedule.findFirst(query),
  ]);
  return { teamId: holders.find(Boolean)?.teamId ?? null };
});
