import type { ConnectionInput } from "@salt/core";
import { sealedColumn } from "@salt/db";
import type { ChannelTarget, HostValues, RunInputs, SecretValue, VersionContent } from "./model.ts";

export interface Login {
  password?: string;
  privateKey?: string;
  passphrase?: string;
  certificate?: string;
  sudoPassword?: string;
}

export interface RunAccess {
  connection: ConnectionInput;
  versionSecrets: SecretValue[];
  hostSecrets: SecretValue[];
}

export const sealedLogin = sealedColumn<Login>("login");
export const sealedValues = sealedColumn<HostValues>("host values");
export const sealedContent = sealedColumn<VersionContent>("version");
export const sealedInputs = sealedColumn<RunInputs>("run inputs");
export const sealedAccess = sealedColumn<RunAccess>("run access");
export const sealedTarget = sealedColumn<ChannelTarget>("channel");
