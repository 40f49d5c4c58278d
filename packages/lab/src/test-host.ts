import type { ArgumentsInput } from "@salt/core/model";

export interface HostLogin {
  host: string;
  port: number;
  user: string;
  private_key: string;
  host_key: string;
}

export interface TestHost extends AsyncDisposable {
  connection: HostLogin;
  /** What a configuration must set to work on this host. */
  arguments: Partial<ArgumentsInput>;
  /** A folder on the host that states may write to. */
  scratch: string;
  /** Runs a shell command on the host without SSH, and returns its output less the last line end. */
  exec(command: string): Promise<string>;
  readFile(path: string): Promise<string>;
}

export interface HostOptions {
  /** Where the keys and the scratch folder are kept. By default a temporary folder, removed with the host. */
  folder?: string;
  /** Lines for `sshd_config`. */
  sshd?: readonly string[];
}
