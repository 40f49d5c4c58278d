import { router } from "../../trpc.ts";
import { listMembers } from "./list-members.ts";
import { removeMember } from "./remove-member.ts";
import { setMemberRole } from "./set-member-role.ts";

export const membersRouter = router({
  list: listMembers,
  setRole: setMemberRole,
  remove: removeMember,
});
