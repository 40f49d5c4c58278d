import { router } from "../trpc.ts";
import { accountRouter } from "./account/router.ts";
import { auditRouter } from "./audit/router.ts";
import { bundlesRouter } from "./bundles/router.ts";
import { changesRouter } from "./changes/router.ts";
import { configurationsRouter } from "./configurations/router.ts";
import { credentialsRouter } from "./credentials/router.ts";
import { hostsRouter } from "./hosts/router.ts";
import { invitationsRouter } from "./invitations/router.ts";
import { membersRouter } from "./members/router.ts";
import { runsRouter } from "./runs/router.ts";
import { sharesRouter } from "./shares/router.ts";
import { teamsRouter } from "./teams/router.ts";
import { tokensRouter } from "./tokens/router.ts";
import { versionsRouter } from "./versions/router.ts";

export const appRouter = router({
  account: accountRouter,
  audit: auditRouter,
  bundles: bundlesRouter,
  changes: changesRouter,
  configurations: configurationsRouter,
  credentials: credentialsRouter,
  hosts: hostsRouter,
  invitations: invitationsRouter,
  members: membersRouter,
  runs: runsRouter,
  shares: sharesRouter,
  teams: teamsRouter,
  tokens: tokensRouter,
  versions: versionsRouter,
});

export type AppRouter = typeof appRouter;
