import type { JsonObject } from "@salt/core";

/** Where something stands in the imported files. */
export interface Origin {
  file: string;
  line?: number;
}

/** Something that was not carried over, or that will behave differently. */
export interface Notice extends Origin {
  message: string;
}

/** A value that only a running Terraform or Packer would know. Its answer goes in `ImportOptions.values`. */
export interface Question extends Origin {
  /** Such as `var.region` or `aws_instance.web[0].public_ip`. */
  name: string;
  /** How the file refers to it, where that differs: `self.public_ip`. */
  written?: string;
  /** The argument that needs it, such as `connection.host`. */
  argument: string;
}

export interface ImportedConfiguration extends Origin {
  name: string;
  /** For `checkArguments`. No `_file` argument is left, and each `source` is a path in the import's files. */
  arguments: JsonObject;
  /** While there are any, the arguments that they stand for are missing. */
  questions: Question[];
}

export interface ImportedHost extends Origin {
  name: string;
  /** For `checkConnection`. It holds secrets in clear, and may have no way to log in. */
  connection: JsonObject;
  minionId?: string;
  tags: string[];
  grains?: JsonObject;
  /** The name of the configuration that it uses. */
  configuration?: string;
  questions: Question[];
}

export interface ImportResult {
  configurations: ImportedConfiguration[];
  hosts: ImportedHost[];
  notices: Notice[];
}

export interface ImportOptions {
  /** Answers to questions, and values of variables as `var.NAME`. */
  values?: Readonly<Record<string, string>>;
  /** Variable files to read after those that Terraform reads by itself. */
  varFiles?: readonly string[];
  /** Only the command line has one: for `TF_VAR_` and Packer's `env`. */
  environment?: Readonly<Record<string, string | undefined>>;
}

export const IMPORT_LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  folders: 20_000,
  hosts: 10_000,
  nesting: 100,
  steps: 5_000_000,
} as const;
