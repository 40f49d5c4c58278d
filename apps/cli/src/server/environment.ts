import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { problemsOf, valueOrThrow } from "@salt/core";
import * as z from "zod";

const address = z.url({ protocol: /^https?$/, error: "must be an http or https address" });
const ipOrRange = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  "must list IP addresses or ranges, with commas between",
);

const schema = z
  .object({
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must start with postgresql://")
      .optional(),
    SALT_CONSOLE_KEY: z.string().optional(),
    SALT_CONSOLE_URL: address
      .pipe(
        z
          .string()
          .refine(
            (url) => new URL(url).pathname === "/",
            "must have no path: the console needs a host name or port of its own",
          ),
      )
      .transform((url) => new URL(url).origin)
      .optional(),
    SALT_CONSOLE_TRUSTED_PROXIES: z
      .string()
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(ipOrRange))
      .optional(),
    SALT_CONSOLE_METRICS_TOKEN: z.string().min(16, "must be at least 16 characters").optional(),
    SALT_CONSOLE_LOG_LEVEL: z.enum(["error", "warn", "info"]).default("info"),
    SALT_CONSOLE_OIDC_ISSUER: address.optional(),
    SALT_CONSOLE_OIDC_CLIENT_ID: z.string().default(""),
    SALT_CONSOLE_OIDC_CLIENT_SECRET: z.string().default(""),
    SALT_CONSOLE_OIDC_NAME: z.string().default("single sign-on"),
  })
  .refine((env) => !env.SALT_CONSOLE_OIDC_ISSUER || env.SALT_CONSOLE_OIDC_CLIENT_ID, {
    path: ["SALT_CONSOLE_OIDC_CLIENT_ID"],
    error: "is required with SALT_CONSOLE_OIDC_ISSUER",
  });

export type Environment = z.output<typeof schema>;

export function readEnvironment(): Environment {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)));
  return valueOrThrow(
    parsed.success ? { ok: true, value: parsed.data } : { ok: false, problems: problemsOf(parsed.error) },
  );
}

/** The demo has a folder of its own, so that trying it never touches real data. */
export function dataFolderOf({ dataDir, demo }: { dataDir?: string; demo?: boolean }): string {
  const parent = process.getuid?.() === 0 ? "/var/lib" : process.env.XDG_DATA_HOME || join(homedir(), ".local/share");
  return resolve(dataDir ?? join(parent, demo ? "salt-console-demo" : "salt-console"));
}
