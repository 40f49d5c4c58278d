import { setImmediate } from "node:timers/promises";

const notYetBegun = new Map<string, Promise<unknown>>();

/**
 * One signal wakes every viewer of a run, and this lets them share one query. It begins only after all have asked,
 * so nobody gets an answer that is older than their question. The key must hold all that the answer depends on.
 */
export function shareRead<Answer>(key: string, read: () => Promise<Answer>): Promise<Answer> {
  const answer =
    (notYetBegun.get(key) as Promise<Answer> | undefined) ??
    setImmediate().then(() => {
      notYetBegun.delete(key);
      return read();
    });
  notYetBegun.set(key, answer);
  return answer;
}
