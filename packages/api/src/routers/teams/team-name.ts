import { invalid } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

/** People choose whom to share with by name, so one team must not pass for another. */
export async function requireFreeName({ db }: TeamContext, name: string, ownId?: string): Promise<void> {
  const others = await db.organization.findMany({ where: { id: { not: ownId } }, select: { name: true } });
  if (others.some((team) => team.name.toLowerCase() === name.toLowerCase()))
    throw invalid("name", "is another team's name");
}
