import { beforeAll, expect, test } from "vitest";
import { addIdleHost, type Person, refusedWith, startConsole, type TestConsole } from "./console.ts";

let site: TestConsole, operator: Person;

beforeAll(async () => {
  site = await startConsole();
  operator = await site.invite(site.admin, "operator");
  return () => site[Symbol.asyncDispose]();
});

const changesOf = ({ configurations, hosts }: Record<"configurations" | "hosts", { change: string }[]>) =>
  [...configurations, ...hosts].map(({ change }) => change);
const host = (name: string, connection = {}) => ({
  name,
  configuration: "site",
  connection: { host: `${name}.invalid`, password: "shared", ...connection },
});

test("saving by name makes no duplicates, and keeps what was set in the console", async () => {
  const configurations = [{ name: "site", arguments: { local_state_tree: await operator.bundle({ "top.sls": "" }) } }];
  const hosts = [host("one"), host("two"), host("keyless", { password: null })];
  const first = await operator.api.imports.save.mutate({ configurations, hosts });
  expect(changesOf(first)).toEqual(["created", "created", "created", "created"]);
  expect((await operator.api.credentials.list.query()).map(({ hostCount }) => hostCount)).toEqual([1, 2]);

  const { id } = first.hosts[0]!;
  await operator.api.hosts.update.mutate({
    id,
    tags: ["by-hand"],
    values: { secrets: [{ kind: "pillar", key: "a", value: "b" }] },
  });
  expect(changesOf(await operator.api.imports.save.mutate({ configurations, hosts }))).toEqual([
    "unchanged",
    "unchanged",
    "unchanged",
    "unchanged",
  ]);

  const edited = [{ name: "site", arguments: { ...configurations[0]!.arguments, log_level: "debug" } }];
  expect(
    changesOf(
      await operator.api.imports.save.mutate({ configurations: edited, hosts: [{ ...host("one"), tags: ["web"] }] }),
    ),
  ).toEqual(["updated", "updated"]);
  expect(await operator.api.hosts.get.query({ id })).toMatchObject({
    tags: ["by-hand", "web"],
    values: { secrets: [{ key: "a" }] },
    configuration: { name: "site" },
  });

  const moved = { hosts: [host("one", { host: "elsewhere.invalid", password: null })] };
  await expect(operator.api.imports.save.mutate(moved)).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  expect(changesOf(await site.admin.api.imports.save.mutate(moved))).toEqual(["updated"]);
});

test("an edit of a host's values does not overwrite one that it has not seen", async () => {
  const id = await addIdleHost(operator);
  const { valuesRevision } = await operator.api.hosts.get.query({ id });
  await operator.api.hosts.update.mutate({ id, valuesRevision, values: { pillar: { first: 1 } } });
  const second = operator.api.hosts.update.mutate({ id, valuesRevision, values: { pillar: { second: 2 } } });
  await expect(second).rejects.toMatchObject(refusedWith("CONFLICT"));
});

test("a host that names a file of the console's is refused before anything is saved", async () => {
  const hosts = [host("fine"), host("greedy", { private_key_file: "/root/.ssh/id_ed25519" })];
  await expect(operator.api.imports.save.mutate({ hosts })).rejects.toThrow("greedy: connection.private_key_file");
  expect((await operator.api.hosts.list.query({ name: "fine" })).items).toEqual([]);
});

test("an uploaded Terraform folder is previewed without its secrets, asks what it can't know, and is imported once", async () => {
  const files = {
    "infra/salt/top.sls": "base: {}",
    "infra/main.tf": `resource "aws_instance" "web" {
  connection {
    host     = self.public_ip
    password = "terraform-s3cr3t"
  }
  provisioner "salt-masterless" {
    local_state_tree = "\${path.module}/salt"
  }
}`,
  };
  const upload = await operator.uploadForImport(files);
  const [question] = (await operator.api.imports.preview.query(upload)).hosts[0]!.questions;
  await expect(site.admin.api.imports.preview.query(upload)).rejects.toMatchObject(refusedWith("NOT_FOUND"));
  expect(await operator.api.imports.commit.mutate(upload)).toMatchObject({ hosts: [], skipped: [expect.any(String)] });
  expect(await site.postgres.dump()).not.toMatch(new RegExp(`s3cr3t|${Buffer.from("s3cr3t").toString("hex")}`));

  const values = { [question!.name]: "web.invalid" };
  expect((await operator.api.imports.preview.query({ ...upload, values })).hosts).toMatchObject([
    { address: "web.invalid", hasLogin: true, complete: true },
  ]);
  const saved = await operator.api.imports.commit.mutate({ ...upload, values });
  expect(changesOf(saved)).toEqual(["unchanged", "created"]);
  expect(await site.app.db.uploadPart.count()).toBe(0);
  const { content } = await operator.api.configurations.get.query(saved.configurations[0]!);
  expect(
    (await operator.api.bundles.get.query({ id: content!.arguments.local_state_tree[0]!.source })).files,
  ).toMatchObject([{ path: "top.sls" }]);
  expect(
    changesOf(await operator.api.imports.commit.mutate({ ...(await operator.uploadForImport(files)), values })),
  ).toEqual(["unchanged", "unchanged"]);
  expect(operator.heard).not.toContain("s3cr3t");
});

test("hosts without a login get the chosen credential, if the importer may point it at them", async () => {
  const { id: credentialId } = await site.admin.api.credentials.create.mutate({ name: "fleet", password: "x" });
  const files = { "hosts.csv": "name,host\ncsv1,csv1.invalid\ncsv2,csv2.invalid\n" };
  const importAs = async (person: Person) =>
    person.api.imports.commit.mutate({ ...(await person.uploadForImport(files)), credentialId });
  await expect(importAs(operator)).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  await importAs(site.admin);
  expect(await site.admin.api.credentials.list.query()).toContainEqual(
    expect.objectContaining({ id: credentialId, hostCount: 2 }),
  );
});
