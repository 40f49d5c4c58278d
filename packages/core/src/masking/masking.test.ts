import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Transcript } from "../run/transcript.ts";
import { MaskedStream } from "./masked-stream.ts";
import { MASK, Masker } from "./masker.ts";
import { secretsInData, secretsInSource } from "./secret-rules.ts";
import { keepOnlyColour, withoutColour } from "./terminal-text.ts";

const seeded = { seed: 20270102, numRuns: 400 };

function maskerOf(...values: string[]) {
  const masker = new Masker();
  masker.add(values.map((value) => ({ value })));
  return masker;
}

function cut<T extends string | Buffer>(whole: T, points: number[]) {
  const ends = [...points.map((point) => point % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  return ends.map((end, index) => whole.slice(ends[index - 1] ?? 0, end) as T);
}

/** Capitals stand for the secret itself, which no escape or surrounding text has. */
const secret = fc
  .array(
    fc.tuple(
      fc.stringMatching(/^[G-TV-Z]{3,6}$/),
      fc.constantFrom("", " ", "-", '"', "'", "\\", "é", "😀", "/", "&", "\t", "\n", "%"),
    ),
    { minLength: 3, maxLength: 20 },
  )
  .map((parts) => `${parts.flat().join("")}ZZ`);
const points = fc.array(fc.nat(), { maxLength: 12 });

const FORMS: Record<string, (text: string, at: number) => string> = {
  "as it is": (text) => text,
  JSON: (text) => JSON.stringify(text),
  "JSON in ASCII": (text) =>
    JSON.stringify(text).replaceAll(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  "JSON twice": (text) => JSON.stringify(JSON.stringify(text)),
  "Python bytes": (text) =>
    `b'${Array.from(Buffer.from(text), (byte) => (byte > 126 || byte < 32 ? `\\x${byte.toString(16).padStart(2, "0")}` : String.fromCharCode(byte).replace(/['\\]/, "\\$&"))).join("")}'`,
  "folded YAML": (text) => stringify({ key: text }, { lineWidth: 20, minContentWidth: 8 }),
  "a URL": encodeURIComponent,
  "a coloured diff": (text) => text.replaceAll(/^.*$/gm, "\x1b[0;32m      +$&\x1b[0;0m"),
  "wrapped anywhere": (text, at) => {
    const characters = Array.from(text);
    return characters.toSpliced(3 + (at % (characters.length - 3)), 0, "\r\n   | ").join("");
  },
};

describe.each(Object.entries(FORMS))("a secret written as %s", (_, write) => {
  test("is masked wherever the bytes are split", async () => {
    await fc.assert(
      fc.property(secret, fc.nat(), points, (value, at, splits) => {
        const transcript = new Transcript("run", maskerOf(value));
        const events = cut(Buffer.from(`before é\n${write(value, at)}\nafter 😀\n`), splits).flatMap((piece) =>
          transcript.push(piece),
        );
        const shown = [...events, ...transcript.finish()]
          .map((event) => (event.type === "output" ? event.text : ""))
          .join("");
        expect(shown).not.toMatch(/[G-Z]/);
        expect(shown).toMatch(/^before é\n[^]*\nafter 😀\n$/);
      }),
      seeded,
    );
  });
});

test("what has been released depends on the text and not on its chunks", async () => {
  const pieces = fc.array(
    fc.constantFrom("SECRET", "-VALUE", "SEC", "\n", "\r", "\r\n", "\x1b[3", "1m", " ", "plain", "\x1b]0;"),
    { maxLength: 30 },
  );
  await fc.assert(
    fc.property(pieces, points, (parts, splits) => {
      const released = (chunks: string[]) => {
        const stream = new MaskedStream(maskerOf("SECRET-VALUE"));
        return chunks.map((chunk) => stream.push(chunk)).join("");
      };
      expect(released(cut(parts.join(""), splits))).toBe(released([parts.join("")]));
    }),
    { ...seeded, numRuns: 3000 },
  );
});

test("a line of any length is released in bounded parts, with a secret across their edge masked", () => {
  const stream = new MaskedStream(maskerOf("SECRET-VALUE"));
  const line = `${"x".repeat(256 * 1024 - 5)}SECRET-VALUE${"y".repeat(900_000)}`;
  const early = stream.push(line);
  expect(early.length).toBeGreaterThan(500_000);
  expect(early + stream.flush()).toBe(`${line.replace("SECRET-VALUE", MASK)}\n`);
});

test("masking parsed data keeps its shape", async () => {
  await fc.assert(
    fc.property(
      fc.dictionary(
        fc.stringMatching(/^[a-z]{1,5}$/),
        fc.oneof(fc.integer(), fc.boolean(), fc.stringMatching(/^[a-z ]*$/)),
      ),
      secret,
      (data, value) => {
        expect(maskerOf(value).maskData({ data, list: [`"${value}"`] })).toEqual({
          data,
          list: [expect.not.stringMatching(/[G-Z]/)],
        });
      },
    ),
    seeded,
  );
});

test("a host's text can colour a terminal and do nothing else", async () => {
  const units = fc.constantFrom(
    "\x1b",
    "[",
    "]",
    "P",
    "2J",
    "31m",
    "0;title",
    "\x07",
    "\\",
    "\x9b",
    "\r",
    "\b",
    "\0",
    "a",
    "\n",
    "c",
    "?1049h",
  );
  await fc.assert(
    fc.property(fc.array(units), (parts) => {
      expect(withoutColour(keepOnlyColour(parts.join("")))).not.toMatch(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/);
    }),
    { ...seeded, numRuns: 3000 },
  );
  expect(keepOnlyColour("\x1b[1;31mred\x1b[2J\x1b]52;c;eA==\x07")).toBe("\x1b[1;31mred");
});

describe("what counts as a secret", () => {
  const found = (data: Parameters<typeof secretsInData>[0]) => Array.from(secretsInData(data), ({ value }) => value);

  test.each([
    [{ db: { password: "correct horse" } }, "correct horse"],
    [{ rootPassword: "0123456789" }, "0123456789"],
    [{ AWS_SECRET_ACCESS_KEY: "/Kz9+abcDEF/123" }, "/Kz9+abcDEF/123"],
    [{ passwords: { deploy: "in-a-secret-map" } }, "in-a-secret-map"],
    [{ api_keys: ["in-a-list"] }, "in-a-list"],
    [{ key: "a3f9c2e1b7d84056" }, "a3f9c2e1b7d84056"],
    [{ dsn: "mysql://app:p@ss-word@db/app" }, "p@ss-word"],
  ])("%j", (data, value) => expect(found(data)).toEqual([value]));

  test.each([
    { port: 5432, pkg: "postgresql-server" },
    { password: 123456789, secret: true, token: "False" },
    { password_file: "passwords.txt", private_key: "/etc/ssl/private/site.key", secret: "salt://files/x" },
    { PasswordAuthentication: "prohibit-password", token_url: "https://example.com/token" },
    { credentials: { user: "deployment", host: "db.example.com" } },
    { key: "net.ipv4.ip_forward", public_key: "a3f9c2e1b7d84056", compass: "north-north-west" },
  ])("not %j", (data) => expect(found(data)).toEqual([]));

  test("a short value only beside its key, and a short marked one anywhere", () => {
    const masker = maskerOf("pin", "4711");
    masker.add(secretsInData({ db_pass: "app" }));
    expect(masker.mask(`app: db_pass = app, "db_pass": "app", db_pass: apple, pin spin 4711`)).toBe(
      `app: db_pass = ${MASK}, "db_pass": "${MASK}", db_pass: apple, ${MASK} spin ${MASK}`,
    );
    expect(masker.maskData({ db_pass: "app", user: "app", code: 4711 })).toEqual({
      db_pass: MASK,
      user: "app",
      code: MASK,
    });
    const stream = new MaskedStream(masker);
    expect(stream.push("db_pass:\n") + stream.push("    app\n")).toBe(`db_pass:\n    ${MASK}\n`);
  });

  test("in a pillar file that does not render", () => {
    const source = `
{% set api_token = "set-in-jinja" %}
db:
  password: "quoted # value"  # comment
  secret: {{ broken
  name: application
tokens:
- listed-value
private_key: |
  block-scalar-line
port: ordinary-again`;
    expect(new Set(Array.from(secretsInSource(source), ({ value }) => value))).toEqual(
      new Set(["set-in-jinja", "quoted # value", "listed-value", "block-scalar-line"]),
    );
  });
});
