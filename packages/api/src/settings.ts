export interface Settings {
  /** The origin at which people open the console. */
  publicUrl: string;
  /** Addresses or ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  /** The pools whose hosts this process can reach, because its own worker serves them. */
  ownPools?: string[];
  /** Without it there are no metrics. */
  metricsToken?: string;
  oidc?: { issuer: string; clientId: string; clientSecret: string; name: string };
}
