import { apiKey } from "@better-auth/api-key";
import { auditAccount, type Services } from "@salt/runner";
import { betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { genericOAuth, magicLink, organization, twoFactor } from "better-auth/plugins";
import { memberAc, ownerAc } from "better-auth/plugins/organization/access";
import { isOwnOrigin } from "../http/cross-site.ts";
import type { Settings } from "../settings.ts";
import { ADDRESS_HEADER } from "./client-address.ts";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./password.ts";
import { SIGN_IN_LIMIT } from "./sign-in-limit.ts";
import { watchAccounts } from "./watch-accounts.ts";

export const DAY_SECONDS = 24 * 3600;
export const MAX_TOKEN_DAYS = 3650;

/** What browsers can reach of better-auth. Teams, invitations and tokens go through procedures, which have our rules. */
export const OPEN_AUTH_PATHS = [
  "/get-session",
  "/sign-in/email",
  "/sign-in/social",
  "/callback/oidc",
  "/magic-link/verify",
  "/sign-out",
  "/change-password",
  "/update-user",
  "/revoke-other-sessions",
  "/link-social",
  "/list-accounts",
  "/two-factor/enable",
  "/two-factor/disable",
  "/two-factor/verify-totp",
  "/two-factor/verify-backup-code",
  "/two-factor/generate-backup-codes",
] as const;

export const authSecretOf = (vault: Services["vault"]): string => vault.sign("better-auth", "");

export type Auth = ReturnType<typeof createAuth>;

// oxlint-disable-next-line typescript/explicit-function-return-type -- better-auth infers its API from these options
export function createAuth(services: Services, settings: Settings) {
  const { db, vault, log } = services;
  const { publicUrl, oidc } = settings;
  const providers = (oidc ? [oidc] : []).map(({ issuer, clientId, clientSecret }) => ({
    providerId: "oidc",
    discoveryUrl: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    scopes: ["openid", "email", "profile"],
    pkce: true,
    requireIdTokenVerification: true,
    disableProviderLogout: true,
  }));

  return betterAuth({
    appName: "Salt Console",
    baseURL: publicUrl,
    secret: authSecretOf(vault),
    database: prismaAdapter(db, { provider: "postgresql" }),
    telemetry: { enabled: false },
    logger: {
      level: "warn",
      log: (_level, message, cause: unknown) => log.warn({ err: cause instanceof Error ? cause : undefined }, message),
    },
    onAPIError: { errorURL: `${publicUrl}/sign-in` },
    trustedOrigins: (request) => {
      const origin = request?.headers.get("origin");
      return request && origin && isOwnOrigin(origin, request.headers, settings) ? [origin] : [];
    },
    advanced: {
      // Browsers share cookies between ports, so two consoles on one machine need names of their own.
      cookiePrefix: `salt-console-${vault.hash("cookie", "").slice(0, 6)}`,
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] },
      disableOriginCheck: false,
    },
    session: { expiresIn: 7 * DAY_SECONDS, disableSessionRefresh: true },
    verification: { storeIdentifier: "hashed" },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    // Nobody proves that they own the address of a password account, so a provider's is linked only when its owner asks.
    account: { encryptOAuthTokens: true, accountLinking: { disableImplicitLinking: true, trustedProviders: ["oidc"] } },
    rateLimit: {
      enabled: true,
      storage: "database",
      // better-auth prunes its table by the longest window, and the limit per account is kept there too.
      window: SIGN_IN_LIMIT.seconds,
      customRules: { "/get-session": false, "/**": { window: 10, max: 20 } },
    },
    databaseHooks: {
      user: {
        create: {
          async before({ email }) {
            const invited = await db.invitation.count({
              where: { email, status: "pending", expiresAt: { gt: new Date() } },
            });
            if (invited === 0)
              throw new APIError("FORBIDDEN", { code: "not_invited", message: "Ask an admin for an invitation" });
          },
        },
      },
      account: {
        create: {
          before: async (account) => ({ data: { ...account, idToken: null } }),
          async after({ userId }, context) {
            const user = await db.user.findUnique({ where: { id: userId } });
            if (user)
              await auditAccount(db, user, "account.linked", context?.headers?.get(ADDRESS_HEADER) ?? undefined);
          },
        },
        update: { before: async (account) => ({ data: { ...account, idToken: null } }) },
      },
    },
    plugins: [
      organization({
        roles: { viewer: memberAc, operator: memberAc, admin: ownerAc },
        creatorRole: "admin",
        membershipLimit: 10_000,
        invitationLimit: 1000,
        invitationExpiresIn: 7 * DAY_SECONDS,
        cancelPendingInvitationsOnReInvite: true,
        requireEmailVerificationOnInvitation: false,
      }),
      twoFactor({ issuer: "Salt Console" }),
      apiKey({
        defaultPrefix: "sc_",
        enableMetadata: true,
        maximumNameLength: 200,
        rateLimit: { enabled: false },
        keyExpiration: { maxExpiresIn: MAX_TOKEN_DAYS },
      }),
      genericOAuth({ config: providers }),
      magicLink({
        disableSignUp: true,
        expiresIn: DAY_SECONDS,
        // Only the demo asks for a link, and it prints it.
        sendMagicLink: ({ url, metadata }) => (metadata as { deliver: (url: string) => void }).deliver(url),
      }),
      watchAccounts(services),
    ],
  });
}
