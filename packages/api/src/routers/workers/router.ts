import { router } from "../../trpc.ts";
import { listWorkers } from "./list-workers.ts";

export const workersRouter = router({
  list: listWorkers,
});
