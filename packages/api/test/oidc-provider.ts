import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

export interface OidcProvider extends AsyncDisposable {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

/** A real OpenID provider on loopback. Its login page takes any email address as `login`, with any password. */
export async function startOidcProvider({ redirectUri }: { redirectUri: string }): Promise<OidcProvider> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [clientId, clientSecret] = ["salt-console", randomBytes(24).toString("hex")];
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ client_id: clientId, client_secret: clientSecret, redirect_uris: [redirectUri] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: [randomBytes(24).toString("hex")] },
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, email) => ({
      accountId: email,
      claims: () => ({ sub: email, email, email_verified: true, name: email.split("@")[0] }),
    }),
  });
  const handle = provider.callback();
  server.on("request", (request, response) => {
    // Its pages would load a font from the internet.
    response.setHeader("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'");
    void handle(request, response);
  });
  return { issuer, clientId, clientSecret, [Symbol.asyncDispose]: async () => server.close().closeAllConnections() };
}
