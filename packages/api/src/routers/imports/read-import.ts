import { type Bundle, checkArguments, checkConnection, type Problem } from "@salt/core";
import {
  type ImportedConfiguration,
  type ImportedHost,
  importFrom,
  type Notice,
  UPLOAD_ROOT,
  uploadedFiles,
} from "@salt/importers";
import * as z from "zod";
import { id, paragraph } from "../../fields.ts";

export const importInput = z.object({
  upload: id,
  /** Answers to the preview's questions, by their names. */
  values: z.record(z.string().max(1000), paragraph(100_000)).default({}),
});

/** One that has open questions or problems is not saved. */
export type Judged<Item> = Item & { problems: Problem[]; complete: boolean };

export async function readImport(
  bundle: Bundle,
  values: Record<string, string>,
): Promise<{ configurations: Judged<ImportedConfiguration>[]; hosts: Judged<ImportedHost>[]; notices: Notice[] }> {
  const { configurations, hosts, notices } = await importFrom(uploadedFiles(bundle), UPLOAD_ROOT, { values });
  const judge = <Item extends { questions: unknown[] }>(
    item: Item,
    checked: { ok: true } | { ok: false; problems: Problem[] },
  ): Judged<Item> => ({
    ...item,
    // While a question is open, the argument that it stands for is bound to be missing.
    problems: checked.ok || item.questions.length > 0 ? [] : checked.problems,
    complete: checked.ok && item.questions.length === 0,
  });
  return {
    configurations: configurations.map((one) => judge(one, checkArguments(one.arguments))),
    hosts: hosts.map((one) => judge(one, checkConnection(one.connection))),
    notices,
  };
}
