import type { Services } from "@salt/runner";
import { type Auth, createAuth } from "./auth/create-auth.ts";
import type { Settings } from "./settings.ts";

/** Everything that lives as long as the process. */
export interface App extends Services {
  auth: Auth;
  settings: Settings;
}

export function createApp(services: Services, settings: Settings): App {
  return { ...services, settings, auth: createAuth(services, settings) };
}
