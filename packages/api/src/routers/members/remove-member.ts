import { audit } from "@salt/runner";
import * as z from "zod";
import { authId } from "../../fields.ts";
import { adminInBrowser } from "../../trpc.ts";
import { tokensOfTeam } from "../tokens/own-tokens.ts";
import { changeMember } from "./change-member.ts";

/** Their runs and versions keep their name. Their tokens go, so that a new invitation does not revive them. */
export const removeMember = adminInBrowser.input(z.object({ userId: authId })).mutation(({ ctx, input }) =>
  changeMember(ctx, input.userId, async (tx, { id, user }) => {
    await tx.member.delete({ where: { id } });
    await tx.apikey.deleteMany({ where: { ...tokensOfTeam(ctx.teamId), referenceId: user.id } });
    await audit(tx, ctx.actor, "member.removed", { id: user.id, name: user.email });
  }),
);
