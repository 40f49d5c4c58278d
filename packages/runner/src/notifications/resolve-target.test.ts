import { expect, test } from "vitest";
import { resolveTarget } from "./resolve-target.ts";

const answering =
  (...addresses: string[]) =>
  async () =>
    addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));

test.each(["169.254.0.1", "fe80::1%eth0", "::ffff:169.254.0.1"])(
  "a name is refused if any of its addresses is %s",
  async (address) => {
    await expect(resolveTarget("hooks.invalid", answering("192.0.2.1", address))).rejects.toThrow("link-local");
  },
);

test("private and loopback addresses are allowed", async () => {
  expect(await resolveTarget("hooks.invalid", answering("10.0.0.1", "127.0.0.1"))).toHaveLength(2);
});
