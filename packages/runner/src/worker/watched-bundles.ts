import { type Bundle, InvalidInputError } from "@salt/core";
import type { Database } from "@salt/db";
import { openSource } from "../bundles/open-bundle.ts";

export interface WatchedBundles {
  open: (source: string) => Promise<Bundle>;
  failed: AbortSignal;
}

/** The engine would report an outage of our database as the run's result. `failed` lets it be detached first. */
export function watchedBundles(database: Database, teamId: string): WatchedBundles {
  const failure = new AbortController();
  const fail = (error: unknown): never => {
    if (!(error instanceof InvalidInputError)) failure.abort(error);
    throw error;
  };
  return {
    failed: failure.signal,
    async open(source) {
      const bundle = await openSource(database, teamId, source).catch(fail);
      return {
        ...bundle,
        async *read(files) {
          try {
            yield* bundle.read(files);
          } catch (error) {
            fail(error);
          }
        },
      };
    },
  };
}
