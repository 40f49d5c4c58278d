import { randomBytes } from "node:crypto";
import { parseArgumentsDocument, readBundleFile, unpackArchive } from "@salt/core";
import { beforeAll, describe, expect, test } from "vitest";
import type { Client } from "./client.ts";
import {
  addConfiguration,
  editFiles,
  type Person,
  refusedWith,
  startConsole,
  type TestConsole,
  topFor,
} from "./console.ts";

let site: TestConsole, admin: Person;

beforeAll(async () => {
  site = await startConsole();
  admin = site.admin;
  return () => site[Symbol.asyncDispose]();
});

const contentOf = async (id: string, client: Client = admin) =>
  (await client.api.configurations.get.query({ id })).content!;
const fileIn = async (id: string, path: string, client: Client = admin) =>
  (
    await client.api.bundles.file.query({
      id: (await contentOf(id, client)).arguments.local_state_tree[0]!.source,
      path,
    })
  ).text;
const download = async (path: string) => unpackArchive((await admin.fetch(path)).body!);

describe("bundles", () => {
  test("come back byte for byte, and a file is stored once", async () => {
    const files = {
      "big.bin": randomBytes(3 * 1024 ** 2 + 1),
      "exact.bin": randomBytes(1024 ** 2),
      empty: "",
      "ü/a b.txt": "same",
      copy: "same",
    };
    const id = await admin.bundle(files);
    const parts = await site.app.db.filePart.count();
    await using returned = await download(`/api/bundles/${id}`);
    for (const [path, content] of Object.entries(files))
      expect((await readBundleFile(returned, path)).equals(Buffer.from(content))).toBe(true);

    expect(await admin.bundle(files)).toBe(id);
    expect(await admin.bundle({ ...files, copy: "edited" })).not.toBe(id);
    expect(await site.app.db.filePart.count()).toBe(parts + 1);
    expect(await admin.api.bundles.file.query({ id, path: "exact.bin" })).toMatchObject({
      text: null,
      size: 1024 ** 2,
    });
  });

  test("a repository gives its two trees, and the pillar is no part of the states", async () => {
    const { states, pillar } = await admin.upload({
      "repo/README.md": "",
      "repo/salt/top.sls": topFor("web"),
      "repo/salt/web.sls": "",
      "repo/salt/pillar/top.sls": "",
    });
    expect(states).toMatchObject({ root: "repo/salt", fileCount: 2, hasTopFile: true, slsNames: ["web"] });
    expect(pillar).toMatchObject({ root: "repo/salt/pillar", fileCount: 1 });
  });

  test("an upload that is no archive is refused with its cause", async () => {
    const response = await admin.fetch("/api/bundles", { method: "POST", body: "plain text".repeat(200) });
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({ message: expect.stringMatching(/zip|tar/) });
  });

  test.each(["../outside", "/absolute/../..", "web", "top.sls/inner"])("an edit can't write %s", async (path) => {
    const id = await admin.bundle({ "top.sls": "", "web/init.sls": "" });
    await expect(admin.api.bundles.edit.mutate({ id, changes: [{ path, text: "" }] })).rejects.toMatchObject(
      refusedWith("BAD_REQUEST"),
    );
  });

  test("lint finds broken YAML and missing files, and leaves Jinja alone", async () => {
    const local_state_tree = await admin.bundle({
      "top.sls": topFor("good", "gone"),
      "good.sls": "{% for name in ['a'] %}\n{{ name }}: [\n{% endfor %}",
      "bad.sls": "one:\n  pkg.installed:\n - name: a\n",
    });
    expect(await admin.api.bundles.lint.query({ arguments: { local_state_tree } })).toMatchObject([
      { path: "bad.sls", line: 3 },
      { path: "top.sls", line: 4, message: expect.stringContaining("gone.sls") },
    ]);
  });
});

describe("saving", () => {
  test("reports every problem, and refuses the console's own files", async () => {
    const given = { local_state_tree: "/etc", grains_file: "/etc/passwd", log_levl: "info", remote_state_tree: "/usr" };
    const error = await admin.api.configurations.create
      .mutate({ name: "bad", content: { arguments: given } })
      .catch((thrown) => thrown);
    expect(error.data.problems.map(({ argument }: { argument: string }) => argument).toSorted()).toEqual([
      "grains_file",
      "log_levl",
      "remote_state_tree",
    ]);
    await expect(
      admin.api.configurations.create.mutate({ name: "bad", content: { arguments: { local_state_tree: "/etc" } } }),
    ).rejects.toThrow("local_state_tree: must name a bundle");
  });

  test("refuses values that are nested without end", async () => {
    const pillar = Array.from({ length: 500 }).reduce<Record<string, unknown>>((inner) => ({ inner }), {});
    await expect(addConfiguration(admin, {}, { pillar })).rejects.toThrow("at most 64 deep");
  });

  test("makes versions that can be compared and restored, with secrets kept but never shown", async () => {
    const { id, version: first } = await addConfiguration(
      admin,
      { "main.sls": "one\n" },
      { secrets: [{ kind: "pillar", key: "db:pass", value: "old value" }] },
    );
    const second = await editFiles(admin, id, { "main.sls": null, "new.sls": "two\n" });
    const content = await contentOf(id);
    const { version: third } = await admin.api.configurations.save.mutate({
      id,
      baseVersion: 2,
      note: "Rotate",
      content: {
        ...content,
        arguments: { ...content.arguments, log_level: "debug" },
        secrets: [{ kind: "pillar", key: "db:pass", value: "new value" }],
      },
    });
    expect(await admin.api.versions.compare.query({ from: first.id, to: second.id })).toMatchObject({
      settings: "",
      files: [
        { path: "main.sls", change: "removed" },
        { path: "new.sls", change: "added" },
      ],
    });
    const { settings } = await admin.api.versions.compare.query({ from: second.id, to: third.id });
    expect(settings).toMatch(/\+log_level: debug[^]*\+.*db:pass.*\(secret, changed\)/);
    expect(admin.heard).not.toMatch(/(old|new) value/);

    await admin.api.configurations.restore.mutate({ id, versionId: first.id });
    expect(await fileIn(id, "main.sls")).toBe("one\n");
    expect((await admin.api.versions.list.query({ configurationId: id, limit: 2 })).items).toMatchObject([
      { number: 4, note: "Restored version 1", authorName: "admin" },
      { number: 3, note: "Rotate" },
    ]);
  });

  test("keeps the work of everyone who saves at once", async () => {
    const text = "a\n\nb\n\nc\n\nd\n";
    const { id, source } = await addConfiguration(admin, { "main.sls": text });
    const base = await contentOf(id);
    const save = async (letter: string, value: string, onConflict?: "mine") => {
      const changes = [
        { path: "main.sls", text: text.replace(letter, value) },
        { path: `${value}.sls`, text: value },
      ];
      const bundle = await admin.api.bundles.edit.mutate({ id: source, changes });
      const content = {
        ...base,
        arguments: { ...base.arguments, local_state_tree: bundle.id },
        pillar: { [value]: true },
      };
      return admin.api.configurations.save.mutate({ id, baseVersion: 1, content, onConflict });
    };
    const saved = await Promise.all(["a", "b", "c"].map((letter) => save(letter, letter.toUpperCase())));
    expect(saved.map(({ version }) => version.number).toSorted((a, b) => a - b)).toEqual([2, 3, 4]);
    expect([await fileIn(id, "main.sls"), await fileIn(id, "B.sls")]).toEqual(["A\n\nB\n\nC\n\nd\n", "B"]);
    expect((await contentOf(id)).pillar).toEqual({ A: true, B: true, C: true });

    await expect(save("a", "X")).rejects.toMatchObject({
      data: { code: "CONFLICT", problems: [{ argument: "local_state_tree/main.sls" }] },
    });
    await save("a", "X", "mine");
    expect(await fileIn(id, "main.sls")).toBe("X\n\nB\n\nC\n\nd\n");
  });
});

describe("handing over", () => {
  const addPrivate = async () => {
    const local_pillar_roots = await admin.bundle({ "top.sls": "tree: PILLAR" });
    const scoped = await admin.bundle({ "db.sls": "scoped: SECRET" });
    const extras = await admin.bundle({ "used.txt": "used", "unused.txt": "SECRET" });
    const created = await addConfiguration(
      admin,
      { "main.sls": "one" },
      {
        arguments: {
          local_pillar_roots,
          salt_call_args: `pillar='{"word": "PILLAR"}' --state-output=terse`,
          minion_config: "failhard: true\next_pillar: [{cmd_yaml: PILLAR}]",
          bootstrap_url: "https://mirror:SECRET@mirror.invalid/bootstrap.sh",
          files: [{ source: `${extras}/used.txt`, destination: "used" }],
        },
        pillar: { value: "PILLAR" },
        secrets: [{ kind: "pillar", key: "password", value: "SECRET" }],
        scopedPillar: [{ source: scoped, tags: ["db"] }],
      },
    );
    return { ...created, hidden: [local_pillar_roots, scoped, extras] };
  };

  test("a team that uses a configuration gets no pillar, and stays on the version it accepted", async () => {
    const [other, { id: configurationId, hidden }] = [await site.addTeam(), await addPrivate()];
    const share = await admin.api.shares.create.mutate({ configurationId, teamId: other.teamId, mode: "use" });
    expect((await other.api.shares.preview.query(share)).files.map(({ path }) => path)).toEqual([
      "main.sls",
      "top.sls",
      "1/used.txt",
    ]);
    await other.api.shares.fileDiff.query({ id: share.id, version: 1, tree: "pillar", path: "top.sls" });
    const { id } = await other.api.shares.accept.mutate({ id: share.id, version: 1 });
    const content = await contentOf(id, other);
    expect(content.arguments).toMatchObject({
      local_pillar_roots: [],
      salt_call_args: "--state-output=terse",
      minion_config: "failhard: true\n",
    });
    for (const bundle of hidden)
      await expect(other.api.bundles.get.query({ id: bundle })).rejects.toMatchObject(refusedWith("NOT_FOUND"));

    await other.api.configurations.save.mutate({ id, baseVersion: 1, content: { ...content, pillar: { own: 1 } } });
    await expect(editFiles(other, id, { "main.sls": "theirs" })).rejects.toMatchObject(refusedWith("FORBIDDEN"));
    await editFiles(admin, configurationId, { "main.sls": "two" });
    expect(await fileIn(id, "main.sls", other)).toBe("one");
    expect(await other.api.shares.preview.query(share)).toMatchObject({ settings: "", files: [{ path: "main.sls" }] });

    await editFiles(admin, configurationId, { "main.sls": "three" });
    await expect(other.api.shares.accept.mutate({ id: share.id, version: 2 })).rejects.toMatchObject(
      refusedWith("CONFLICT"),
    );
    await other.api.shares.accept.mutate({ id: share.id, version: 3 });
    expect([await fileIn(id, "main.sls", other), (await contentOf(id, other)).pillar]).toEqual(["three", { own: 1 }]);
    expect(other.heard).not.toMatch(/PILLAR|SECRET/);

    await admin.api.shares.revoke.mutate(share);
    expect(await other.api.shares.incoming.query()).toEqual([]);
    expect(await fileIn(id, "main.sls", other)).toBe("three");
  });

  test("a copy is the other team's own, with the pillar if the owner chose so, and never with secrets", async () => {
    const [other, { id: configurationId }] = [await site.addTeam(), await addPrivate()];
    const share = await admin.api.shares.create.mutate({
      configurationId,
      teamId: other.teamId,
      mode: "copy",
      includePillar: true,
    });
    const { id, version } = await other.api.shares.accept.mutate({ id: share.id, version: 1, name: "ours" });
    expect(await contentOf(id, other)).toMatchObject({ pillar: { value: "PILLAR" }, secrets: [], scopedPillar: [] });
    expect((await other.api.versions.file.query({ id: version.id, tree: "pillar", path: "top.sls" })).text).toBe(
      "tree: PILLAR",
    );
    await editFiles(other, id, { "main.sls": "theirs" });
    expect(await fileIn(configurationId, "main.sls")).toBe("one");
    expect(other.heard).not.toContain("SECRET");
  });

  test("an export holds the pillar only when asked, and names what it leaves out", async () => {
    const { version } = await addPrivate();
    const texts = async (query: string) => {
      await using folder = await download(`/api/versions/${version.id}/export${query}`);
      const entries = folder.files.map(async ({ path }) => [
        path.replace(/^[^/]+\//, ""),
        String(await readBundleFile(folder, path)),
      ]);
      return Object.fromEntries(await Promise.all(entries));
    };
    const [plain, full] = [await texts(""), await texts("?pillar=1")];
    expect(Object.keys(plain)).toEqual(["files/1/used.txt", "salt-console.yaml", "salt/main.sls", "salt/top.sls"]);
    expect(JSON.stringify(plain)).not.toMatch(/PILLAR|SECRET/);
    expect(JSON.stringify(full)).not.toContain("SECRET");
    expect(full["salt-console.yaml"]).toContain("# Not included: the secret pillar value password");
    expect(parseArgumentsDocument(full["salt-console.yaml"])).toMatchObject({
      local_state_tree: "./salt",
      local_pillar_roots: "./pillar",
    });
  });
});
