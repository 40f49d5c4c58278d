/** PostgreSQL refuses NUL and halves of surrogate pairs, and a host can send both. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "␀");
}

export function storableJson(value: unknown): string {
  return JSON.stringify(value).replaceAll(/\\(?:u0000|ud[89a-f][\da-f]{2}|.)/g, (escape) =>
    escape === String.raw`\u0000` ? "␀" : escape.length === 6 ? "\uFFFD" : escape,
  );
}
