import { audit } from "@salt/runner";
import * as z from "zod";
import { ADDRESS_HEADER } from "../../auth/client-address.ts";
import { isSetupNeeded, isSetupToken } from "../../auth/links.ts";
import { lockPeople, makeFirstAdmin, setPassword } from "../../auth/people.ts";
import { Refusal } from "../../errors.ts";
import { email, name, password } from "../../fields.ts";
import { publicProcedure } from "../../trpc.ts";

export const setUpConsole = publicProcedure
  .input(z.object({ token: z.string().max(200), name, email, password, teamName: name }))
  .mutation(async ({ ctx, input }) => {
    if (!isSetupToken(ctx, input.token)) {
      throw new Refusal(
        "FORBIDDEN",
        "This is not the console's setup link. Use the one that it printed when it started",
      );
    }
    await ctx.db.$transaction(async (tx) => {
      await lockPeople(tx);
      if (!(await isSetupNeeded({ db: tx }))) throw new Refusal("FORBIDDEN", "The setup link has been used. Sign in");
      const { user, team } = await makeFirstAdmin(tx, { email: input.email, name: input.name }, input.teamName);
      await tx.organization.update({ where: { id: team.id }, data: { name: input.teamName } });
      await setPassword(tx, user.id, input.password);
      const actor = { ...user, teamId: team.id, address: ctx.headers.get(ADDRESS_HEADER) ?? undefined };
      await audit(tx, actor, "account.created", { id: user.id, name: user.email }, { role: "admin" });
    });
  });
