import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { quote } from "../arguments/words.ts";

/** Values for the variables in `scripts/request.sh`. */
export type HostRequest = Record<string, string | number | boolean | undefined>;

const texts = new Map<string, string>();

export function readScript(name: string): string {
  const text = texts.get(name) ?? readFileSync(new URL(`scripts/${name}`, import.meta.url), "utf8");
  texts.set(name, text);
  return text;
}

/** The host program and its request, as the launcher reads them: a length, then that many bytes of gzip. */
export function encodeProgram(request: HostRequest): Buffer {
  const program = readScript("main.sh").replaceAll(/^\. \.\/(\S+)$/gm, (_, name: string) => readScript(name));
  const assignments = Object.entries(request).flatMap(([name, value]) =>
    value ? `${name}=${quote(value === true ? "1" : String(value))}\n` : [],
  );
  // The braces make a program that was cut short a syntax error, so none of it runs.
  const packed = gzipSync(`{\n${program.replaceAll(/^ *(#.*)?\n/gm, "")}${assignments.join("")}main\n}`);
  return Buffer.concat([Buffer.from(`${packed.length}\n`), packed]);
}
