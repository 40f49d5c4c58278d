import { InvalidInputError, isObject } from "@salt/core";
import { callTRPCProcedure } from "@trpc/server";
import { appRouter } from "../routers/router.ts";
import type { Context } from "../trpc.ts";
import { hasBody, type Operation } from "./operations.ts";

/** An address holds only text. What does not convert is left for the procedure to refuse by name. */
function fromText(text: string, schema: Operation["fields"][string] | undefined): unknown {
  const type = typeof schema === "object" ? schema.type : undefined;
  if (type === "integer" || type === "number") return /^-?\d+$/.test(text) ? Number(text) : text;
  return type === "boolean" && (text === "true" || text === "false") ? text === "true" : text;
}

async function readBody(request: Request): Promise<object> {
  let body: unknown;
  try {
    body = JSON.parse((await request.text()) || "{}");
  } catch {
    // JSON.parse would quote the text, which can be a secret.
  }
  if (!isObject(body)) throw new InvalidInputError("The request's body must be a JSON object");
  return body;
}

export async function callOperation(
  ctx: Context,
  operation: Operation,
  parameters: Record<string, string>,
  request: Request,
): Promise<Response> {
  const { fields, id: path } = operation;
  const fromAddress = Object.entries(parameters).flatMap(([name, text]) =>
    name === "team" ? [] : [[name, fromText(text, fields[name])] as const],
  );
  const input = { ...(hasBody(operation) && (await readBody(request))), ...Object.fromEntries(fromAddress) };
  // A misspelt field would be dropped, and `"moed": "dry-run"` would then apply for real.
  const unknown = Object.keys(input).filter((name) => !Object.hasOwn(fields, name));
  if (unknown.length > 0)
    throw new InvalidInputError(
      unknown.map((argument) => ({ argument, message: `is not one of ${Object.keys(fields).join(", ")}` })),
    );
  const type = operation.method === "GET" ? "query" : "mutation";
  const result: unknown = await callTRPCProcedure({
    router: appRouter,
    ctx,
    path,
    type,
    getRawInput: async () => input,
    signal: request.signal,
    batchIndex: 0,
  });
  return Response.json(result ?? {});
}
