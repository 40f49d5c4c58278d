import { randomBytes } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Vault } from "./vault.ts";

test("sealed data opens only unchanged, in its own place and with its own key", async () => {
  const [vault, other] = [new Vault(randomBytes(32)), new Vault(randomBytes(32))];
  await fc.assert(
    fc.property(fc.uint8Array(), fc.nat(), (plain, at) => {
      const sealed = vault.seal("here", plain);
      expect(vault.open("here", sealed).equals(plain)).toBe(true);
      expect(vault.seal("here", plain).equals(sealed)).toBe(false);
      expect(() => vault.open("there", sealed)).toThrow();
      expect(() => other.open("here", sealed)).toThrow();
      expect(() => vault.open("here", sealed.subarray(0, at % sealed.length))).toThrow();
      sealed[at % sealed.length]! ^= 1;
      expect(() => vault.open("here", sealed)).toThrow();
    }),
    { seed: 1 },
  );
});
