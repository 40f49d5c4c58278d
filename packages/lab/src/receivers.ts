import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { callbackify } from "node:util";
import { SMTPServer } from "smtp-server";

/** Keeps what is posted to it. It refuses the path `/broken`. */
export async function startWebhookReceiver() {
  const posts: { path: string; headers: Record<string, string>; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      posts.push({ path: request.url!, headers: request.headers as Record<string, string>, body });
      response.writeHead(request.url === "/broken" ? 503 : 200, { connection: "close" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, posts, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}

export async function startMailbox(password: string) {
  const mails: string[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: (login, _, done) =>
      login.password === password ? done(null, { user: login.username }) : done(new Error("Wrong password")),
    onData: callbackify(async (stream: Readable, _: unknown) => void mails.push(await text(stream))),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  return { port, mails, [Symbol.asyncDispose]: () => new Promise<void>((resolve) => server.close(resolve)) };
}
