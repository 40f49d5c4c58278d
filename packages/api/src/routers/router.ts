import { router } from "../trpc.ts";
import { accountRouter } from "./account/router.ts";
import { approvalsRouter } from "./approvals/router.ts";
import { auditRouter } from "./audit/router.ts";
import { bundlesRouter } from "./bundles/router.ts";
import { changesRouter } from "./changes/router.ts";
import { configurationsRouter } from "./configurations/router.ts";
import { credentialsRouter } from "./credentials/router.ts";
import { gitRouter } from "./git/router.ts";
import { hostsRouter } from "./hosts/router.ts";
import { importsRouter } from "./imports/router.ts";
import { invitationsRouter } from "./invitations/router.ts";
import { membersRouter } from "./members/router.ts";
import { notificationsRouter } from "./notifications/router.ts";
import { overviewRouter } from "./overview/router.ts";
import { rolloutsRouter } from "./rollouts/router.ts";
import { runsRouter } from "./runs/router.ts";
import { schedulesRouter } from "./schedules/router.ts";
import { sharesRouter } from "./shares/router.ts";
import { teamsRouter } from "./teams/router.ts";
import { tokensRouter } from "./tokens/router.ts";
import { versionsRouter } from "./versions/router.ts";
import { workersRouter } from "./workers/router.ts";

export const appRouter = router({
  account: accountRouter,
  approvals: approvalsRouter,
  audit: auditRouter,
  bundles: bundlesRouter,
  changes: changesRouter,
  configurations: configurationsRouter,
  credentials: credentialsRouter,
  git: gitRouter,
  hosts: hostsRouter,
  imports: importsRouter,
  invitations: invitationsRouter,
  members: membersRouter,
  notifications: notificationsRouter,
  overview: overviewRouter,
  rollouts: rolloutsRouter,
  runs: runsRouter,
  schedules: schedulesRouter,
  shares: sharesRouter,
  teams: teamsRouter,
  tokens: tokensRouter,
  versions: versionsRouter,
  workers: workersRouter,
});

export type AppRouter = typeof appRouter;
