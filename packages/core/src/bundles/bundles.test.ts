import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { bundleFromFiles, digestOf, mergeLayers, readBundleFile, subtree } from "./compose.ts";
import { findRoots, listSlsNames } from "./layout.ts";
import { packBundle } from "./pack.ts";
import { readFolder } from "./read-folder.ts";
import { unpackArchive } from "./unpack-archive.ts";

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "salt-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

type Entry = [path: string, content: string, mode?: number];

/** Python writes archives that we did not, with whatever names it is given. Content of `->x` makes a symlink. */
const WRITER = `
import io, json, sys, tarfile, zipfile
kind, entries = json.load(sys.stdin)
out = io.BytesIO()
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) if kind == "zip" else tarfile.open(fileobj=out, mode="w:gz") as archive:
    for path, content, *mode in entries:
        link, mode = content.startswith("->"), (mode or [0o644])[0]
        if kind == "zip":
            info = zipfile.ZipInfo(path)
            info.external_attr = (0o120777 if link else 0o100000 | mode) << 16
            archive.writestr(info, content[2:] if link else content)
        else:
            info = tarfile.TarInfo(path)
            info.mode = mode
            if link: info.type, info.linkname = tarfile.SYMTYPE, content[2:]
            else: info.size = len(content)
            archive.addfile(info, None if link else io.BytesIO(content.encode()))
sys.stdout.buffer.write(out.getvalue())
`;
const archive = (kind: string, entries: Entry[]) =>
  execFileSync("python3", ["-c", WRITER], { input: JSON.stringify([kind, entries]), maxBuffer: 1e9 });
const unpack = (bytes: Buffer) => unpackArchive(Readable.from([bytes]));
const paths = (bundle: { files: readonly { path: string }[] }) => bundle.files.map(({ path }) => path);
const named = (...names: string[]) => bundleFromFiles(Object.fromEntries(names.map((name) => [name, ""])));

describe.each(["zip", "tar.gz"])("a %s file", (kind) => {
  test("gives its files, their executable bit and its links' targets, without the litter", async () => {
    await using bundle = await unpack(
      archive(kind, [
        ["./lib/é.sh", "run", 0o755],
        ["lib/._é.sh", "attributes"],
        ["alias", "->lib"],
        ["deep/link", "->../alias/é.sh"],
        [".git/config", "x"],
        ["__MACOSX/x", "x"],
        ["lib/.DS_Store", "x"],
      ]),
    );
    expect(paths(bundle)).toEqual(["alias/é.sh", "deep/link", "lib/é.sh"]);
    expect(bundle.files.every((file) => file.executable)).toBe(true);
    expect(String(await readBundleFile(bundle, "deep/link"))).toBe("run");
  });

  test.each<[Entry[], string]>([
    [[["../escape", "x"]], "outside the bundle"],
    [[["/etc/passwd", "x"]], "outside the bundle"],
    [[["link", "->/etc/passwd"]], "leaves the archive"],
    [
      [
        ["a/up", "->.."],
        ["link", "->a/up/../x"],
      ],
      "loop",
    ],
    [[["link", "->../x"]], "leaves the archive"],
    [[["link", "->nowhere"]], "leads to nothing"],
    [
      [
        ["a", "->b"],
        ["b", "->a"],
      ],
      "loop",
    ],
    [
      [
        ["link", "->dir"],
        ["link/through", "x"],
      ],
      "both a folder and a file or link",
    ],
    [[[`${"d/".repeat(70)}f`, "x"]], "folders deep"],
    [[[".git/config", "x"]], "holds no files"],
  ])("with %j is refused", (entries, message) => expect(unpack(archive(kind, entries))).rejects.toThrow(message));

  test("that was cut short is refused", async () => {
    const whole = archive(
      kind,
      Array.from({ length: 200 }, (_, index): Entry => [`f${index}`, String(index ** 7)]),
    );
    await expect(unpack(whole.subarray(0, whole.length / 2))).rejects.toThrow("not a whole zip, tar.gz or tar file");
  });
});

test("a zip file with a damaged byte is refused", async () => {
  const bytes = archive("zip", [["top.sls", "intact"]]);
  bytes.write("broken", bytes.indexOf("intact"));
  await expect(unpack(bytes)).rejects.toThrow("damaged");
});

describe("limits", () => {
  test("links that multiply past 200,000 files are refused", async () => {
    const levels = Array.from({ length: 30 }, (_, level): Entry[] =>
      ["a", "b"].map((name) => [`l${level + 1}/${name}`, `->../l${level}`]),
    );
    await expect(unpack(archive("tar.gz", [["l0/file", "x"], ...levels.flat()]))).rejects.toThrow("at most 200,000");
  });

  test("over 1 GiB is refused by its stated size, before it is read", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "huge"), "");
    truncateSync(join(folder, "huge"), 1024 ** 3 + 1);
    await expect(readFolder(folder)).rejects.toThrow("at most 1 GiB");
    await expect(unpack(execFileSync("sh", ["-c", "tar -cf - huge | head -c 4096"], { cwd: folder }))).rejects.toThrow(
      "at most 1 GiB",
    );
  });
});

describe("a folder", () => {
  test("with a symlink loop, or a name that Salt can't serve, is refused", async () => {
    const [looping, latin] = [temporaryFolder(), temporaryFolder()];
    mkdirSync(join(looping, "a"));
    symlinkSync("..", join(looping, "a/up"));
    await expect(readFolder(looping)).rejects.toThrow('"a/up" is a symlink loop');
    writeFileSync(Buffer.from(`${latin}/caf\xe9`, "latin1"), "");
    await expect(readFolder(latin)).rejects.toThrow("not UTF-8");
  });

  test("that changes after it was read is not packed", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "top.sls"), "one");
    const bundle = await readFolder(folder);
    writeFileSync(join(folder, "top.sls"), "two");
    await expect(buffer(packBundle(bundle))).rejects.toThrow("changed while it was being read");
  });
});

test("any tree comes back the same from our archive, through our reader and through tar", async () => {
  const name = fc.string({
    unit: fc.constantFrom(...Array.from("ab -'\\\né日*"), "x".repeat(30)),
    minLength: 1,
    maxLength: 6,
  });
  const path = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => `${names.join("/")}.f`);
  await fc.assert(
    fc.property(fc.dictionary(path, fc.uint8Array({ maxLength: 1100, size: "max" }), { minKeys: 1 }), async (files) => {
      const bundle = bundleFromFiles(files);
      const packed = await buffer(packBundle(bundle));
      await using unpacked = await unpack(packed);
      const folder = temporaryFolder();
      execFileSync("tar", ["-xzf", "-"], { cwd: folder, input: packed, env: { PATH: process.env.PATH } });
      expect([digestOf(unpacked), digestOf(await readFolder(folder))]).toEqual([digestOf(bundle), digestOf(bundle)]);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("layers merge with the first on top, and a subtree reads the same bytes", async () => {
  const merged = mergeLayers([
    { bundle: bundleFromFiles({ "a/x": "first", b: "file" }), mount: "" },
    { bundle: bundleFromFiles({ x: "second", y: "mounted" }), mount: "a" },
    { bundle: bundleFromFiles({ "b/under-a-file": "" }), mount: "" },
  ]);
  expect(paths(merged)).toEqual(["a/x", "a/y", "b"]);
  const inner = subtree(merged, "a");
  expect(String(await buffer(inner.read(inner.files)))).toBe("firstmounted");
});

test.each([
  [["top.sls", "salt/init.sls"], { states: "" }],
  [["site/top.sls", "site/web.sls"], { states: "site" }],
  [
    ["repo-main/README.md", "repo-main/salt/top.sls", "repo-main/pillar/top.sls"],
    { states: "repo-main/salt", pillar: "repo-main/pillar" },
  ],
  [["srv/salt/top.sls", "srv/pillar/top.sls"], { states: "srv/salt", pillar: "srv/pillar" }],
  [["nginx-formula/README.md", "nginx-formula/nginx/init.sls"], { states: "nginx-formula" }],
  [["nginx-formula/pillar.example.sls", "nginx-formula/nginx/init.sls"], { states: "nginx-formula" }],
  [["nginx/init.sls", "nginx/config.sls"], { states: "" }],
  [["salt-formula/README.md", "salt-formula/salt/init.sls"], { states: "salt-formula" }],
])("the roots of %j", (names, roots) => expect(findRoots(named(...names))).toEqual(roots));

test("the states on offer are those that Salt can name", () => {
  expect(
    listSlsNames(named("top.sls", "web/init.sls", "web/tls.sls", "db.sls", "_x/y.sls", "v1.2/z.sls", "map.jinja")),
  ).toEqual(["db", "web", "web.tls"]);
});
