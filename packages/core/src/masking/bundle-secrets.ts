import type { Bundle } from "../bundles/bundle.ts";
import { contentsOf } from "../bundles/contents.ts";
import type { Masker } from "./masker.ts";
import { secretsInSource } from "./secret-rules.ts";

/** Larger files are data, whose secrets the rendered pillar shows. */
const MAX_SOURCE_BYTES = 1024 * 1024;

export async function learnSourceSecrets(masker: Masker, pillar: Bundle): Promise<void> {
  const sources = pillar.files.filter(
    ({ path, size }) => size <= MAX_SOURCE_BYTES && /\.(sls|jinja2?|j2|ya?ml|json)$/.test(path),
  );
  const pieces: Uint8Array[] = [];
  const learn = (): void => masker.add(secretsInSource(Buffer.concat(pieces.splice(0)).toString()));
  for await (const item of contentsOf(pillar, sources)) {
    if (item instanceof Uint8Array) pieces.push(item);
    else learn();
  }
  learn();
}
