import type { SealedCells } from "@salt/db";
import { sealedManifest } from "./bundles/open-bundle.ts";
import { SEALED_PARTS } from "./bundles/parts.ts";
import { sealedAccess, sealedContent, sealedInputs, sealedLogin, sealedTarget, sealedValues } from "./sealed.ts";

/** All that a change of key must encrypt again. */
export const SEALED_CELLS: readonly SealedCells[] = [
  { table: "Bundle", column: "sealedManifest", place: sealedManifest.place },
  { table: "Channel", column: "sealedTarget", place: sealedTarget.place },
  { table: "Credential", column: "sealedLogin", place: sealedLogin.place },
  { table: "Host", column: "sealedValues", place: sealedValues.place },
  { table: "Run", column: "sealedAccess", place: sealedAccess.place },
  { table: "Run", column: "sealedInputs", place: sealedInputs.place },
  { table: "Version", column: "sealedContent", place: sealedContent.place },
  SEALED_PARTS,
];
