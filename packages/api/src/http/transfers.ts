import type { ZodType } from "zod";
import type { Role } from "../roles.ts";
import { byBundleId } from "../routers/bundles/summary.ts";
import type { TeamContext } from "../trpc.ts";
import { downloadAudit } from "./download-audit.ts";
import { downloadBundle } from "./download-bundle.ts";
import { downloadLog, logQuery } from "./download-log.ts";
import { exportQuery, exportVersion } from "./export-version.ts";
import { uploadBundle, uploadQuery } from "./upload-bundle.ts";
import { uploadImport } from "./upload-import.ts";

interface Transfer {
  method: "GET" | "POST";
  path: string;
  role: Role;
  /** Makes it part of REST too. */
  rest?: { id: string; summary: string; parameters: ZodType };
  handle: (ctx: TeamContext, parameters: unknown, request: Request) => Promise<Response>;
}

/** What is streamed as bytes, and so can't be a procedure. */
export const TRANSFERS: readonly Transfer[] = [
  {
    method: "POST",
    path: "/api/bundles",
    role: "operator",
    handle: uploadBundle,
    rest: {
      id: "bundles.upload",
      summary: "Upload a zip, tar or tar.gz, and get the trees found in it",
      parameters: uploadQuery,
    },
  },
  { method: "POST", path: "/api/imports", role: "operator", handle: uploadImport },
  {
    method: "GET",
    path: "/api/bundles/:id",
    role: "operator",
    handle: downloadBundle,
    rest: { id: "bundles.download", summary: "Download a bundle as a tar.gz", parameters: byBundleId },
  },
  {
    method: "GET",
    path: "/api/runs/:id/log",
    role: "operator",
    handle: downloadLog,
    rest: { id: "runs.log", summary: "Download a run's log", parameters: logQuery },
  },
  {
    method: "GET",
    path: "/api/versions/:id/export",
    role: "operator",
    handle: exportVersion,
    rest: { id: "versions.export", summary: "Download a version as a folder that apply runs", parameters: exportQuery },
  },
  { method: "GET", path: "/api/audit.csv", role: "admin", handle: downloadAudit },
];
