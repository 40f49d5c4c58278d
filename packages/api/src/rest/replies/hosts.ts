import * as z from "zod";
import { hostInput } from "../../routers/hosts/fields.ts";
import {
  count,
  failure,
  id,
  mapping,
  named,
  nothing,
  page,
  runMode,
  runStatus,
  secretNames,
  shownKey,
  text,
  time,
  withId,
} from "./common.ts";

const keyName = z.object({ type: text, fingerprint: text });

const host = named.extend({
  address: text,
  port: count,
  user: text,
  tags: z.array(text),
  minionId: text.nullable(),
  os: text.nullable(),
  saltVersion: text.nullable(),
  pool: text,
  protected: z.boolean(),
  protectedAs: text.nullable().describe("The record that makes it protected: its own, or another of the same machine"),
  configuration: named.nullable(),
  drift: z.array(z.object({ configuration: named, runId: id, pending: count, since: time })),
  keyTrusted: z.boolean(),
  pendingKey: shownKey.extend({ changed: z.boolean() }).nullable(),
  lastStatus: runStatus.nullable().describe("Of the last run that was no dry run"),
  recentRuns: z.array(z.object({ id, status: runStatus, mode: runMode, createdAt: time })),
});

export const HOST_REPLIES = {
  "hosts.list": page(host),
  "hosts.create": withId,
  "hosts.get": hostInput.extend({
    ...host.shape,
    fingerprints: z.object({ host: z.array(keyName), bastion: z.array(keyName) }),
    values: z.object({ pillar: mapping, grains: mapping, secrets: secretNames }).nullable(),
    valuesRevision: text.describe("Send it back with values, so that someone else's edit is not overwritten"),
  }),
  "hosts.update": nothing,
  "hosts.remove": nothing,
  "hosts.test": z.union([
    z.object({
      ok: z.literal(true),
      os: text,
      saltVersion: text.optional(),
      machineId: text.optional(),
      privilege: z.enum(["root", "sudo", "user"]),
    }),
    z.object({ ok: z.literal(false), failure }),
  ]),
  "hosts.approveKey": nothing,
  "credentials.list": z.array(
    named.extend({
      parts: z.array(z.enum(["password", "privateKey", "passphrase", "certificate", "sudoPassword"])),
      key: keyName.nullable(),
      hostCount: count,
      attachable: z.boolean().describe("Whether the caller may give it to a new host"),
      updatedAt: time,
    }),
  ),
  "credentials.create": withId,
  "credentials.update": nothing,
  "credentials.remove": nothing,
};
