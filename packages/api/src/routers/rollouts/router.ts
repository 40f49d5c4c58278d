import { router } from "../../trpc.ts";
import { cancelRollout } from "./cancel-rollout.ts";
import { getRollout } from "./get-rollout.ts";
import { listRollouts } from "./list-rollouts.ts";
import { pauseRollout } from "./pause-rollout.ts";
import { previewRollout } from "./preview-rollout.ts";
import { resumeRollout } from "./resume-rollout.ts";
import { retryRollout } from "./retry-rollout.ts";
import { startRollout } from "./start-rollout.ts";

export const rolloutsRouter = router({
  list: listRollouts,
  get: getRollout,
  preview: previewRollout,
  start: startRollout,
  pause: pauseRollout,
  resume: resumeRollout,
  cancel: cancelRollout,
  retry: retryRollout,
});
