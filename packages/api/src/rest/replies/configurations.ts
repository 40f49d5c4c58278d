import type { Arguments } from "@salt/core";
import * as z from "zod";
import { count, id, mapping, named, nothing, page, secretNames, text, time, versionNumber } from "./common.ts";

const version = versionNumber.extend({ authorName: text, note: text, createdAt: time });

const content = z.object({
  arguments: z
    .custom<Arguments>()
    .meta({ type: "object", description: "As in the argument reference, with the defaults filled in" }),
  pillar: mapping,
  secrets: secretNames,
  scopedPillar: z.array(z.object({ source: text, mount: text, hostIds: z.array(id), tags: z.array(text) })),
});

const configuration = named.extend({
  description: text,
  latest: count.describe("The number of its newest version"),
  updatedAt: time,
  hostCount: count,
  upstream: z.object({ shareId: id, teamName: text, accepted: count.nullable(), latest: count }).nullable(),
});

const bundle = z.object({
  id: text,
  name: text,
  fileCount: count,
  size: count,
  hasTopFile: z.boolean(),
  slsNames: z.array(text),
  git: z.object({ sourceId: id, commit: text }).nullable(),
});

const file = z.object({ path: text, size: count, executable: z.boolean() });
const uploadedTree = bundle
  .extend({ root: text.describe("The folder of the archive in which it was found") })
  .optional();

export const CONFIGURATION_REPLIES = {
  "configurations.list": page(configuration),
  "configurations.create": z.object({ id, version }),
  "configurations.get": configuration.extend({ version, content: content.nullable() }),
  "configurations.update": nothing,
  "configurations.remove": nothing,
  "configurations.save": z.object({ version, merged: z.boolean() }),
  "configurations.restore": z.object({ version }),
  "versions.list": page(version),
  "versions.get": version.extend({ configurationId: id.nullable(), content }),
  "bundles.upload": z.object({ states: uploadedTree, pillar: uploadedTree, files: uploadedTree }),
  "bundles.get": bundle.extend({ files: z.array(file) }),
  "bundles.file": file.extend({ text: text.nullable().describe("Null if it is over 2 MiB or not UTF-8") }),
  "bundles.edit": bundle,
};
