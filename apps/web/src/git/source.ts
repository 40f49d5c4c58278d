import type { RouterOutputs } from "@salt/api";
import { api, queryClient, trpc } from "#api/client.ts";
import { announce } from "#api/use-action.ts";
import { shortCommit } from "./commit.tsx";

export type Source = RouterOutputs["git"]["list"][number];

export async function sync(id: string): Promise<void> {
  try {
    const { commit, changed, configurations } = await api.git.sync.mutate({ id });
    const saved = configurations.length > 0 ? ` Saved a new version of ${configurations.join(", ")}.` : "";
    announce(`Synced ${shortCommit(commit)}.${changed ? saved : " Its files are the same as before."}`);
  } finally {
    // A failure is kept with the source too.
    void queryClient.invalidateQueries(trpc.git.pathFilter());
  }
}
