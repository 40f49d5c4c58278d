import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { callbackify } from "node:util";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";

export interface WebhookReceiver extends AsyncDisposable {
  url: string;
  posts: { path: string; headers: Record<string, string>; body: string }[];
}

/** Keeps what is posted to it, and answers with the status that `statusFor` gives. */
export async function startWebhookReceiver(statusFor: (path: string) => number): Promise<WebhookReceiver> {
  const posts: WebhookReceiver["posts"] = [];
  const server = createServer((request, response) => {
    const { url: path = "", headers } = request;
    void text(request).then((body) => {
      posts.push({ path, headers: headers as Record<string, string>, body });
      response.writeHead(statusFor(path), { connection: "close", location: "/elsewhere" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://localhost:${(server.address() as AddressInfo).port}`;
  return { url, posts, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}

export interface Mailbox extends AsyncDisposable {
  port: number;
  logins: { user: unknown; password: unknown; encrypted: boolean }[];
  mails: string[];
}

/** An SMTP server that takes any login. It offers encryption only when it is given a certificate. */
export async function startMailbox(tls?: Pick<SMTPServerOptions, "cert" | "key" | "secure">): Promise<Mailbox> {
  const [logins, mails]: [Mailbox["logins"], string[]] = [[], []];
  const server = new SMTPServer({
    ...(tls ?? { disabledCommands: ["STARTTLS"] }),
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username: user, password }, { secure }, done) {
      logins.push({ user, password, encrypted: secure });
      done(null, { user });
    },
    onData: callbackify(async (stream: Readable, _: unknown) => void mails.push(await text(stream))),
  });
  // A client that refuses the certificate hangs up in the handshake.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  return { port, logins, mails, [Symbol.asyncDispose]: () => new Promise((resolve) => server.close(resolve)) };
}
