import { router } from "../../trpc.ts";
import { createChannel } from "./create-channel.ts";
import { listChannels } from "./list-channels.ts";
import { removeChannel } from "./remove-channel.ts";
import { testChannel } from "./test-channel.ts";
import { updateChannel } from "./update-channel.ts";

export const notificationsRouter = router({
  list: listChannels,
  create: createChannel,
  update: updateChannel,
  remove: removeChannel,
  test: testChannel,
});
