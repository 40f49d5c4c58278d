import { newId } from "@salt/db";
import { audit } from "@salt/runner";
import { ADDRESS_HEADER } from "../../auth/client-address.ts";
import { openInvitation } from "../../auth/links.ts";
import { setPassword } from "../../auth/people.ts";
import { Refusal } from "../../errors.ts";
import { name, password } from "../../fields.ts";
import { publicProcedure } from "../../trpc.ts";
import { byToken } from "./fields.ts";

/** Makes the account that the invitation is for. Its owner then signs in and accepts. */
export const registerInvitee = publicProcedure
  .input(byToken.extend({ name, password }))
  .mutation(async ({ ctx, input }) => {
    const { email, organizationId: teamId } = await openInvitation(ctx, input.token);
    await ctx.db.$transaction(async (tx) => {
      const user = { id: newId(), name: input.name, email };
      const { count } = await tx.user.createMany({ data: user, skipDuplicates: true });
      if (count === 0)
        throw new Refusal("CONFLICT", `${email} already has an account. Sign in to accept the invitation`);
      await setPassword(tx, user.id, input.password);
      const actor = { ...user, teamId, address: ctx.headers.get(ADDRESS_HEADER) ?? undefined };
      await audit(tx, actor, "account.created", { id: user.id, name: email });
    });
    return { email };
  });
