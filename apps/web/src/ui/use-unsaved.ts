import { useCallback, useSyncExternalStore } from "react";
import { useSession } from "#shell/session.ts";

// In memory only, since a draft can hold secrets.
const unsaved = new Map<string, unknown>();
const listeners = new Set<() => void>();

function warn(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

type SetUnsaved<Value> = (change: (current: Value | undefined) => Value | undefined) => void;

/** Work that outlives a visit to another page or a lapsed session. The browser asks before it is lost to a reload. */
export function useUnsaved<Value>(name: string): [Value | undefined, SetUnsaved<Value>] {
  const { user, team } = useSession();
  const key = `${user.id} ${team.id} ${name}`;
  const value = useSyncExternalStore(subscribe, () => unsaved.get(key) as Value | undefined);
  const set = useCallback<SetUnsaved<Value>>(
    (change) => {
      const next = change(unsaved.get(key) as Value | undefined);
      if (next === undefined) unsaved.delete(key);
      else unsaved.set(key, next);
      if (unsaved.size > 0) addEventListener("beforeunload", warn);
      else removeEventListener("beforeunload", warn);
      for (const listener of listeners) listener();
    },
    [key],
  );
  return [value, set];
}
