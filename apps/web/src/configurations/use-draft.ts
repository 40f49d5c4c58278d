import { type Arguments, checkArguments, type Checked } from "@salt/core/model";
import { useDeferredValue, useMemo } from "react";
import { useUnsaved } from "#ui/use-unsaved.ts";
import type { Draft, DraftProps } from "./draft.ts";

export interface Editing extends DraftProps {
  dirty: boolean;
  /** The number of the version that the draft started from. */
  baseVersion: number;
  /** Undefined while the YAML view does not parse. */
  checked?: Checked<Arguments>;
  discard: () => void;
  /** Lets go of the draft once it is saved, unless more was typed while that took. */
  release: (saved: Draft) => void;
}

function isSame(a: Draft, b: Draft): boolean {
  return a.edits.size + b.edits.size === 0 && JSON.stringify(a) === JSON.stringify(b);
}

/** Follows the saved version until the first edit, and from then on holds the edit until it is saved or discarded. */
export function useDraft(name: string, saved: Draft, version: number): Editing {
  const [held, hold] = useUnsaved<{ draft: Draft; base: Draft; baseVersion: number }>(`configuration ${name}`);
  const draft = held?.draft ?? saved;
  const args = useDeferredValue(draft.arguments);
  return {
    draft,
    dirty: held !== undefined,
    baseVersion: held?.baseVersion ?? version,
    checked: useMemo(() => (typeof args === "string" ? undefined : checkArguments(args)), [args]),
    update: (change) =>
      hold((current = { draft: saved, base: saved, baseVersion: version }) => {
        const next = { ...current.draft, ...change(current.draft) };
        return isSame(next, current.base) ? undefined : { ...current, draft: next };
      }),
    discard: () => hold(() => undefined),
    release: (sent) => hold((current) => (current?.draft === sent ? undefined : current)),
  };
}
