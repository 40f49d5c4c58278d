import { InvalidInputError, messageOf, type Problem, problemsOf } from "@salt/core";
import { Prisma } from "@salt/db";
import { TRPCError } from "@trpc/server";
import { isAPIError } from "better-auth/api";
import { ZodError } from "zod";

/** An error whose message is written for the user. Anything else reaches them as "something went wrong". */
export class Refusal extends TRPCError {
  readonly problems: readonly Problem[];

  constructor(code: TRPCError["code"], message: string, problems: readonly Problem[] = [], cause?: unknown) {
    super({ code, message, cause });
    this.problems = problems;
  }
}

export function invalid(argument: string, message: string): InvalidInputError {
  return new InvalidInputError([{ argument, message }]);
}

/** Another team's object and one that never existed get the same answer. */
export function found<T>(row: T | null | undefined, what: string): T {
  if (row === null || row === undefined) throw new Refusal("NOT_FOUND", `This team has no such ${what}`);
  return row;
}

/** Names the field that an error of @salt/core is about. */
export async function about<T>(argument: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InvalidInputError)) throw error;
    throw new InvalidInputError(error.problems.map(({ message }) => ({ argument, message })));
  }
}

function fromDatabase(error: Prisma.PrismaClientKnownRequestError): Refusal | undefined {
  switch (error.code) {
    case "P2002":
      return new Refusal("CONFLICT", "That name is already in use", [
        { argument: "name", message: "is already in use" },
      ]);
    case "P2003":
    case "P2025":
    case "P2034":
      return new Refusal("CONFLICT", "Someone else changed this at the same moment. Reload, and try again");
    default:
      return undefined;
  }
}

/** Prisma's and pg's ways of saying that no connection came free in time. */
function isOverload(error: unknown): boolean {
  return /Unable to start a transaction in the given time|timeout exceeded when trying to connect/.test(
    messageOf(error),
  );
}

export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ZodError) return toRefusal(new InvalidInputError(problemsOf(error)));
  if (error instanceof InvalidInputError) return new Refusal("BAD_REQUEST", error.message, error.problems);
  if (isAPIError(error) && error.statusCode < 500) {
    const message = error.message.replaceAll("organization", "team").replaceAll("owner", "admin");
    return new Refusal(error.statusCode === 400 ? "BAD_REQUEST" : "FORBIDDEN", message);
  }
  if (error instanceof TRPCError) {
    if (error.cause instanceof ZodError || error.code === "INTERNAL_SERVER_ERROR") return toRefusal(error.cause);
    // JSON.parse quotes the text that it stumbled on, which can be a secret.
    return new Refusal(
      error.code,
      error.cause instanceof SyntaxError ? "The request is not valid JSON" : error.message,
    );
  }
  if (isOverload(error))
    return new Refusal("SERVICE_UNAVAILABLE", "The console is too busy. Send fewer requests at once, and try again");
  return (
    (error instanceof Prisma.PrismaClientKnownRequestError ? fromDatabase(error) : undefined) ??
    new Refusal("INTERNAL_SERVER_ERROR", "Something went wrong in the console. Its log has the cause", [], error)
  );
}
