import { router } from "../../trpc.ts";
import { getAccount } from "./get-account.ts";
import { setUpConsole } from "./set-up-console.ts";

export const accountRouter = router({
  me: getAccount,
  setup: setUpConsole,
});
