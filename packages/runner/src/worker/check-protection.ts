import { setTimeout as sleep } from "node:timers/promises";
import { type Failure, InvalidInputError } from "@salt/core";
import type { Run } from "@salt/db";
import { protectorsOf } from "../approvals/protection.ts";
import type { HostWithCredentials } from "../host-connection.ts";
import { testHostHere } from "../host-test.ts";
import type { VersionContent } from "../model.ts";
import { digestOfRun, inputsOf } from "../runs/prepare-runs.ts";
import { sealedInputs } from "../sealed.ts";
import type { Services } from "../services.ts";

/** The host could not be told apart from the protected ones. */
export class UnidentifiedHostError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** Asks a host that was never reached which machine it is, waiting for it as the run itself would. */
async function learnMachineId(
  services: Services,
  host: HostWithCredentials,
  stop: AbortSignal,
): Promise<string | null> {
  for (const deadline = Date.now() + host.timeoutSeconds * 1000; ; await sleep(2000)) {
    const result = await testHostHere(services, host, true);
    if (result.ok) return result.machineId ?? null;
    const mayPass = ["dns", "unreachable"].includes(result.failure.code);
    if (!mayPass || stop.aborted || Date.now() > deadline) throw new UnidentifiedHostError(result.failure);
  }
}

/**
 * The last gate, just before a run starts. Since it was asked for, its host may have been protected or edited,
 * and a record with an address and key of its own may yet turn out to be a protected machine.
 */
export async function checkProtection(
  services: Services,
  run: Run,
  { host, content }: { host: HostWithCredentials; content: VersionContent },
  stop: AbortSignal,
): Promise<void> {
  const { db, vault } = services;
  const { teamId } = run;
  const isUnchanged = (): boolean => {
    const { options } = sealedInputs.open(vault, run.id, run.sealedInputs);
    return run.digest === digestOfRun(vault, run.versionId, content, inputsOf(vault, host, options));
  };
  if (run.approvalId) {
    const stands = (await db.approval.count({ where: { id: run.approvalId, status: "approved" } })) > 0;
    if (stands && isUnchanged()) return;
    throw new InvalidInputError("Something was edited after this run was approved. Start it again");
  }
  const mustAsk =
    !host.protected &&
    host.os === null &&
    (await db.host.count({ where: { teamId, protected: true, machineId: { not: null } }, take: 1 })) > 0;
  const machineId = mustAsk ? await learnMachineId(services, host, stop) : host.machineId;
  const protector = (await protectorsOf(db, teamId, [{ ...host, machineId }])).get(host.id);
  if (!protector) return;
  const wasApproved = (await db.approvedInput.count({ where: { hostId: host.id, digest: run.digest } })) > 0;
  if (run.mode === "dry_run" && wasApproved && isUnchanged()) return;
  const what = host.protected ? "is protected" : `is the same machine as the protected ${protector}`;
  throw new InvalidInputError(`${host.name} ${what}. Start the run again to ask for approval`);
}
