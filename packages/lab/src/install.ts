import { ensureSalt, SALT_RELEASES } from "./salt.ts";

await Promise.all(SALT_RELEASES.map(ensureSalt));
