import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { bundleFromFiles, packBundle } from "@salt/core";
import { Validator } from "@seriousme/openapi-schema-validator";
import { beforeAll, expect, test } from "vitest";
import * as z from "zod";
import { Client } from "./client.ts";
import { topFor } from "./console.ts";
import { type Fleet, startFleet, until } from "./fleet.ts";

let fleet: Fleet;

beforeAll(async () => {
  fleet = await startFleet();
  await fleet.site.startWorker();
  return () => fleet[Symbol.asyncDispose]();
});

/** Each successful reply is checked against the description. */
async function restAs(role?: "viewer" | "admin") {
  const token = role && (await fleet.admin.api.tokens.create.mutate({ name: role, role })).token;
  const client = new Client(fleet.site.url, token ? { authorization: `Bearer ${token}` } : {});
  const { paths } = (await (await client.fetch("/api/v1/openapi.json")).json()) as { paths: Record<string, object> };
  return async (method: string, path: string, body?: object) => {
    const response = await client.fetch(`/api/v1${path}`, {
      method,
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const reply = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    const [, described] =
      Object.entries<object>(paths).find(([pattern]) =>
        new RegExp(`^${pattern.replaceAll(/\{\w+\}/g, "[^/]+")}(\\?|$)`).test(path),
      ) ?? [];
    if (response.ok && reply && described) {
      z.fromJSONSchema(
        Reflect.get(described, method.toLowerCase()).responses[200].content["application/json"].schema,
      ).parse(reply);
    }
    return { status: response.status, text, body: reply };
  };
}

test("the description is valid OpenAPI, and without a token each of its operations answers 401", async () => {
  const rest = await restAs();
  const { body: document } = await rest("GET", "/openapi.json");
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(document.paths["/runs"].post.requestBody.content["application/json"].schema.required).toEqual(["hostIds"]);
  const operations = Object.entries<object>(document.paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => [method.toUpperCase(), path] as const),
  );
  expect(operations).toEqual(
    expect.arrayContaining([
      ["POST", "/bundles"],
      ["DELETE", "/hosts/{id}"],
      ["GET", "/runs/{id}/log"],
    ]),
  );
  for (const [method, path] of operations) {
    expect([method, path, (await rest(method, path.replaceAll(/\{\w+\}/g, randomUUID()))).status]).toEqual([
      method,
      path,
      401,
    ]);
  }
});

test("a script goes from nothing to a finished rollout and its log", async () => {
  const [rest, { host }] = [await restAs("admin"), fleet];
  const { host: address, port, user, host_key: hostKey, private_key: privateKey } = host.connection;
  const archive = await buffer(
    packBundle(bundleFromFiles({ "top.sls": topFor("main"), "main.sls": "by-rest:\n  test.succeed_with_changes\n" })),
  );
  const local_state_tree = (await rest("POST", "/bundles?name=states", archive)).body.states.id;
  const configurationId = (
    await rest("POST", "/configurations", {
      name: "site",
      content: { arguments: { ...host.arguments, local_state_tree } },
    })
  ).body.id;
  const credentialId = (await rest("POST", "/credentials", { name: "key", privateKey })).body.id;
  const { id } = (await rest("POST", "/hosts", { name: "123", address, port, user, hostKey, credentialId })).body;
  expect((await rest("PATCH", `/hosts/${id}`, { configurationId })).status).toBe(200);
  expect((await rest("GET", "/hosts?name=123&limit=1&drifted=false")).body.items).toMatchObject([
    { id, configuration: { name: "site" } },
  ]);

  expect(await rest("POST", "/runs", { hostIds: [id], moed: "dry-run" })).toMatchObject({
    status: 400,
    body: { problems: [{ argument: "moed" }] },
  });
  expect(await rest("GET", "/runs?limit=many")).toMatchObject({
    status: 400,
    body: { problems: [{ argument: "limit" }] },
  });
  const rollout = (await rest("POST", "/rollouts", { configurationId })).body;
  await until(async () => (await rest("GET", `/rollouts/${rollout.id}`)).body.finishedAt);
  const { items: runs } = (await rest("GET", `/runs?hostId=${id}`)).body;
  expect(runs).toMatchObject([{ status: "succeeded" }]);
  for (const path of [
    `/hosts/${id}`,
    "/credentials",
    `/configurations/${configurationId}`,
    `/runs/${runs[0].id}`,
    `/runs/${runs[0].id}/states`,
  ])
    expect((await rest("GET", path)).status).toBe(200);
  expect((await rest("GET", `/runs/${runs[0].id}/log`)).text).toContain("by-rest");
  expect((await rest("GET", `/runs/${runs[0].id}/states/0`)).body.changes).toHaveProperty("testing");

  const asViewer = await restAs("viewer");
  const refused = [await asViewer("GET", `/runs/${runs[0].id}/log`), await asViewer("DELETE", `/hosts/${id}`)];
  expect(refused.map(({ status }) => status)).toEqual([403, 403]);
  expect([(await rest("DELETE", `/hosts/${id}`)).status, (await rest("GET", `/hosts/${id}`)).status]).toEqual([
    200, 404,
  ]);
});
