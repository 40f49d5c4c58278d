import { InvalidInputError } from "../errors.ts";

/** The SLS names in `custom_state`. None means a highstate. */
export function parseCustomState(value: string): string[] {
  const names = value
    .trim()
    .replace(/^(state\.(apply|sls|highstate)|highstate)(\s+|$)/, "")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => name.replace(/^(["'])(.*)\1$/, "$2"));
  for (const name of names) {
    if (name.includes("=") || name.startsWith("-")) {
      throw new InvalidInputError(`takes only SLS names. Move ${name.split("=")[0]} to salt_call_args`);
    }
    if (!/^[\p{L}\p{N}_*][\p{L}\p{M}\p{N}_.*/@+-]*$/u.test(name)) {
      throw new InvalidInputError(
        `${name} is not an SLS name. Write names such as web or web.nginx, with commas between`,
      );
    }
  }
  return names.map((name) => name.replace(/(\/init)?\.sls$/, "").replaceAll("/", "."));
}
