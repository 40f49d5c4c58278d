import { isIP } from "node:net";
import { createTransport } from "nodemailer";
import type { EmailTarget } from "../model.ts";
import { resolveTarget } from "./resolve-target.ts";

export async function sendEmail(target: EmailTarget, subject: string, text: string, timeoutMs: number): Promise<void> {
  const { host, port, security, user, password, from, to } = target;
  const addresses = await resolveTarget(host);
  const transport = createTransport({
    host: (addresses.find(({ family }) => family === 4) ?? addresses[0])?.address,
    port,
    tls: isIP(host) ? {} : { servername: host },
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
  await transport.sendMail({ from, to, subject, text });
}
