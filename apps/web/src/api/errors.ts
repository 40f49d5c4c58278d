import type { AppRouter } from "@salt/api";
import { InvalidInputError, messageOf, type Problem } from "@salt/core/model";
import { isTRPCClientError } from "@trpc/client";

export const UNREACHABLE = "The console can't be reached. Check your connection, and that it is running.";

/** Undefined where the server gave no answer. */
export function codeOf(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

export function describeError(error: unknown): string {
  return isTRPCClientError(error) && !codeOf(error) ? UNREACHABLE : messageOf(error);
}

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InvalidInputError) return error.problems;
  return (isTRPCClientError<AppRouter>(error) && error.data?.problems) || [];
}
