import type { AnyTRPCProcedure } from "@trpc/server";
import type * as z from "zod";
import { type AppRouter, appRouter } from "../routers/router.ts";
import { jsonSchemaOf } from "./json-schema.ts";
import type { RepliedTo } from "./replies/index.ts";

type Routers = AppRouter["_def"]["record"];
type ProcedurePath = { [R in keyof Routers]: `${R}.${keyof Routers[R] & string}` }[keyof Routers];
type Route = `${"GET" | "POST" | "PATCH" | "DELETE"} /${string}`;

/** Each is a procedure under another name, so it has that procedure's checks, rules and audit record. */
const ROUTES: [Route, ProcedurePath & RepliedTo, summary: string][] = [
  ["GET /hosts", "hosts.list", "List hosts, each with its recent runs"],
  ["POST /hosts", "hosts.create", "Add a host"],
  ["GET /hosts/{id}", "hosts.get", "Get a host"],
  ["PATCH /hosts/{id}", "hosts.update", "Change a host"],
  ["DELETE /hosts/{id}", "hosts.remove", "Remove a host, and keep its runs"],
  ["POST /hosts/{id}/test", "hosts.test", "Log in to a host, changing nothing"],
  ["POST /hosts/{id}/approve-key", "hosts.approveKey", "Trust the key that a host last showed"],
  ["GET /credentials", "credentials.list", "List credentials, without their secrets"],
  ["POST /credentials", "credentials.create", "Add a credential"],
  ["PATCH /credentials/{id}", "credentials.update", "Change a credential. Null clears a part"],
  ["DELETE /credentials/{id}", "credentials.remove", "Remove a credential that nothing uses"],
  ["GET /configurations", "configurations.list", "List configurations"],
  ["POST /configurations", "configurations.create", "Add a configuration"],
  ["GET /configurations/{id}", "configurations.get", "Get a configuration and its newest version"],
  ["PATCH /configurations/{id}", "configurations.update", "Rename or describe a configuration"],
  ["DELETE /configurations/{id}", "configurations.remove", "Remove a configuration, and keep its runs"],
  [
    "POST /configurations/{id}/save",
    "configurations.save",
    "Save a new version, merged with any saved since baseVersion",
  ],
  ["POST /configurations/{id}/restore", "configurations.restore", "Save an earlier version again"],
  ["GET /versions", "versions.list", "List the versions of a configuration"],
  ["GET /versions/{id}", "versions.get", "Get a version"],
  ["GET /bundles/{id}/files", "bundles.get", "List the files of a bundle"],
  ["GET /bundles/{id}/file", "bundles.file", "Get the text of one file"],
  ["POST /bundles/{id}/edit", "bundles.edit", "Make a new bundle with files written or deleted"],
  ["GET /runs", "runs.list", "List or search runs, the newest first"],
  ["POST /runs", "runs.start", "Start a run on each of some hosts"],
  ["GET /runs/{id}", "runs.get", "Get a run's status, progress and cause of failure"],
  ["GET /runs/{id}/states", "runs.states", "List the states of a run"],
  ["GET /runs/{id}/states/{order}", "runs.state", "Get a state's comment and changes"],
  ["GET /runs/{id}/lines", "runs.lines", "Get some lines of a run's log"],
  ["POST /runs/{id}/again", "runs.again", "Run the same version with the same options"],
  ["POST /runs/{id}/cancel", "runs.cancel", "Cancel a run"],
  ["GET /rollouts", "rollouts.list", "List rollouts"],
  ["POST /rollouts", "rollouts.start", "Start a rollout"],
  ["GET /rollouts/{id}", "rollouts.get", "Get a rollout and its runs"],
  ["POST /rollouts/{id}/pause", "rollouts.pause", "Start no further runs"],
  ["POST /rollouts/{id}/resume", "rollouts.resume", "Go on with a paused rollout"],
  ["POST /rollouts/{id}/cancel", "rollouts.cancel", "Cancel a rollout and its runs"],
  ["POST /rollouts/{id}/retry", "rollouts.retry", "Start a new rollout on the hosts that failed"],
];

export interface Operation {
  method: string;
  /** Under /api/v1, with parameters in braces. */
  path: string;
  id: string;
  summary: string;
  /** All that it takes, by path, query or body. */
  fields: Record<string, z.core.JSONSchema._JSONSchema>;
  required: string[];
}

export function describeOperation(
  method: string,
  path: string,
  id: string,
  summary: string,
  input: z.ZodType | undefined,
): Operation {
  const { properties = {}, required = [] } = input ? jsonSchemaOf(input) : {};
  return { method, path, id, summary, fields: properties, required };
}

const procedures = appRouter._def.procedures as unknown as Record<ProcedurePath, AnyTRPCProcedure>;

export const OPERATIONS: readonly Operation[] = ROUTES.map(([route, id, summary]) => {
  const [method = "", path = ""] = route.split(" ");
  return describeOperation(method, path, id, summary, procedures[id]._def.inputs[0] as z.ZodType | undefined);
});

export const hasBody = ({ method }: Operation): boolean => method === "POST" || method === "PATCH";
