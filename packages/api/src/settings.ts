export interface Settings {
  /** The origin at which people open the console. */
  publicUrl: string;
  /** Addresses or ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  oidc?: { issuer: string; clientId: string; clientSecret: string; name: string };
}
