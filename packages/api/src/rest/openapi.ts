import { TRANSFERS } from "../http/transfers.ts";
import { jsonSchemaOf } from "./json-schema.ts";
import { describeOperation, hasBody, type Operation, OPERATIONS } from "./operations.ts";
import { REPLIES, type RepliedTo } from "./replies/index.ts";

const json = (schema: object): object => ({ "application/json": { schema } });
const BYTES = { "application/octet-stream": {} };

const REFUSAL = {
  type: "object",
  required: ["message", "problems"],
  properties: {
    message: { type: "string" },
    problems: {
      type: "array",
      items: { type: "object", properties: { argument: { type: "string" }, message: { type: "string" } } },
    },
  },
};

function describe(operation: Operation, isTransfer: boolean): object {
  const { id, summary, path, fields, required } = operation;
  const isInPath = (name: string): boolean => path.includes(`{${name}}`);
  const isInBody = (name: string): boolean => hasBody(operation) && !isTransfer && !isInPath(name);
  const body = {
    type: "object",
    properties: Object.fromEntries(Object.entries(fields).filter(([name]) => isInBody(name))),
    required: required.filter(isInBody),
  };
  return {
    operationId: id,
    summary,
    tags: [path.split("/")[1]],
    parameters: Object.entries(fields)
      .filter(([name]) => !isInBody(name))
      .map(([name, schema]) => ({
        name,
        schema,
        in: isInPath(name) ? "path" : "query",
        required: isInPath(name) || required.includes(name),
      })),
    requestBody: hasBody(operation)
      ? { required: isTransfer || body.required.length > 0, content: isTransfer ? BYTES : json(body) }
      : undefined,
    responses: {
      200: {
        description: "Done",
        content: isTransfer && !hasBody(operation) ? BYTES : json(jsonSchemaOf(REPLIES[id as RepliedTo])),
      },
      default: {
        description: "Refused. 401 means that the token is missing or has ended",
        content: json({ $ref: "#/components/schemas/Refusal" }),
      },
    },
  };
}

export function openApiDocument(publicUrl: string): object {
  const transfers = TRANSFERS.flatMap(({ method, path, rest }) =>
    rest
      ? describeOperation(
          method,
          path.replace("/api", "").replace(":id", "{id}"),
          rest.id,
          rest.summary,
          rest.parameters,
        )
      : [],
  );
  const paths = Map.groupBy([...OPERATIONS, ...transfers], ({ path }) => path);
  return {
    openapi: "3.1.0",
    info: { title: "Salt Console", version: "1" },
    servers: [{ url: `${publicUrl}/api/v1` }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } }, schemas: { Refusal: REFUSAL } },
    paths: Object.fromEntries(
      [...paths].map(([path, operations]) => [
        path,
        Object.fromEntries(
          operations.map((operation) => [
            operation.method.toLowerCase(),
            describe(operation, transfers.includes(operation)),
          ]),
        ),
      ]),
    ),
  };
}
