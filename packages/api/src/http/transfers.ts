import type { Role } from "../roles.ts";
import type { TeamContext } from "../trpc.ts";
import { downloadAudit } from "./download-audit.ts";
import { downloadBundle } from "./download-bundle.ts";
import { downloadLog } from "./download-log.ts";
import { exportVersion } from "./export-version.ts";
import { uploadBundle } from "./upload-bundle.ts";

interface Transfer {
  method: "GET" | "POST";
  path: string;
  role: Role;
  handle: (ctx: TeamContext, parameters: unknown, request: Request) => Promise<Response>;
}

/** What is streamed as bytes, and so can't be a procedure. */
export const TRANSFERS: readonly Transfer[] = [
  { method: "POST", path: "/api/bundles", role: "operator", handle: uploadBundle },
  { method: "GET", path: "/api/bundles/:id", role: "operator", handle: downloadBundle },
  { method: "GET", path: "/api/runs/:id/log", role: "operator", handle: downloadLog },
  { method: "GET", path: "/api/versions/:id/export", role: "operator", handle: exportVersion },
  { method: "GET", path: "/api/audit.csv", role: "admin", handle: downloadAudit },
];
