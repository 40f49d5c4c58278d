import { router } from "../../trpc.ts";
import { acceptShare } from "./accept-share.ts";
import { createShare } from "./create-share.ts";
import { diffSharedFile } from "./diff-shared-file.ts";
import { listIncomingShares } from "./list-incoming-shares.ts";
import { listShares } from "./list-shares.ts";
import { previewShare } from "./preview-share.ts";
import { revokeShare } from "./revoke-share.ts";

export const sharesRouter = router({
  list: listShares,
  create: createShare,
  revoke: revokeShare,
  incoming: listIncomingShares,
  preview: previewShare,
  fileDiff: diffSharedFile,
  accept: acceptShare,
});
