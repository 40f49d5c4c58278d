import { router } from "../../trpc.ts";
import { approveHostKey } from "./approve-host-key.ts";
import { createHost } from "./create-host.ts";
import { getHost } from "./get-host.ts";
import { listHosts } from "./list-hosts.ts";
import { listTags } from "./list-tags.ts";
import { removeHost } from "./remove-host.ts";
import { testHost } from "./test-host.ts";
import { updateHost } from "./update-host.ts";

export const hostsRouter = router({
  list: listHosts,
  tags: listTags,
  get: getHost,
  create: createHost,
  update: updateHost,
  remove: removeHost,
  test: testHost,
  approveKey: approveHostKey,
});
