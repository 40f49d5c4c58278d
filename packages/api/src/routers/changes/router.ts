import { router } from "../../trpc.ts";
import { followChanges } from "./follow-changes.ts";

export const changesRouter = router({
  follow: followChanges,
});
