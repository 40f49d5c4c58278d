import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";

export interface Certificate extends AsyncDisposable {
  /** Holds `fullchain.pem` and `privkey.pem`. */
  folder: string;
  path: string;
  cert: string;
  key: string;
}

/** A self-signed TLS certificate for one name, such as `DNS:localhost` or `IP:127.0.0.1`. */
export async function makeCertificate(name: string): Promise<Certificate> {
  const folder = await mkdtemp(join(tmpdir(), "salt-console-tls-"));
  const [path, keyPath] = [join(folder, "fullchain.pem"), join(folder, "privkey.pem")];
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", keyPath];
  await execa`openssl req -x509 ${newKey} -subj /CN=test -addext subjectAltName=${name} -out ${path}`;
  const [cert, key] = await Promise.all([readFile(path, "utf8"), readFile(keyPath, "utf8")]);
  return { folder, path, cert, key, [Symbol.asyncDispose]: () => rm(folder, { recursive: true }) };
}
