import { audit } from "@salt/runner";
import * as z from "zod";
import { authId, role } from "../../fields.ts";
import { adminInBrowser } from "../../trpc.ts";
import { changeMember } from "./change-member.ts";

export const setMemberRole = adminInBrowser.input(z.object({ userId: authId, role })).mutation(({ ctx, input }) =>
  changeMember(ctx, input.userId, async (tx, { id, user, role: from }) => {
    await tx.member.update({ where: { id }, data: { role: input.role } });
    await audit(tx, ctx.actor, "member.role_changed", { id: user.id, name: user.email }, { from, to: input.role });
  }),
);
