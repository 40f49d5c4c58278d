import type { inferProcedureOutput } from "@trpc/server";
import type * as z from "zod";
import type { UploadResult } from "../../http/upload-bundle.ts";
import type { AppRouter } from "../../routers/router.ts";
import { CONFIGURATION_REPLIES } from "./configurations.ts";
import { HOST_REPLIES } from "./hosts.ts";
import { RUN_REPLIES } from "./runs.ts";

const SCHEMAS = { ...HOST_REPLIES, ...CONFIGURATION_REPLIES, ...RUN_REPLIES };
export type RepliedTo = keyof typeof SCHEMAS;

type Routers = AppRouter["_def"]["record"];
type ReplyOf<Id> = Id extends `${infer Router extends keyof Routers}.${infer Name}`
  ? Name extends keyof Routers[Router]
    ? inferProcedureOutput<Routers[Router][Name]>
    : UploadResult
  : never;

/** What each operation answers. A schema that says more or less than its procedure returns does not compile. */
export const REPLIES: {
  [Id in RepliedTo]: ReplyOf<Id> extends z.output<(typeof SCHEMAS)[Id]> ? z.ZodType<ReplyOf<Id>> : never;
} = SCHEMAS;
