import { router } from "../../trpc.ts";
import { acceptInvitation } from "./accept-invitation.ts";
import { createInvitation } from "./create-invitation.ts";
import { getInvitation } from "./get-invitation.ts";
import { listInvitations } from "./list-invitations.ts";
import { registerInvitee } from "./register-invitee.ts";
import { revokeInvitation } from "./revoke-invitation.ts";

export const invitationsRouter = router({
  list: listInvitations,
  create: createInvitation,
  revoke: revokeInvitation,
  get: getInvitation,
  register: registerInvitee,
  accept: acceptInvitation,
});
