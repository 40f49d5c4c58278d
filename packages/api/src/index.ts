import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./routers/router.ts";

export { type App, createApp } from "./app.ts";
export { isSetupNeeded, setupLink } from "./auth/links.ts";
export { createLocalToken, resetAccount } from "./auth/local-admin.ts";
export { prepareDemo } from "./demo.ts";
export { createListener, notReady } from "./http/listener.ts";
export type { UploadResult } from "./http/upload-bundle.ts";
export { rekey } from "./rekey.ts";
export type { FollowEvent } from "./routers/runs/follow-run.ts";
export type { Settings } from "./settings.ts";

export type { AppRouter };
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;
