// The part of the package that also runs in a browser.
export {
  type Amount,
  APPROVAL_STATUSES,
  DEFAULT_POOL,
  NO_CHANGES,
  NOTIFICATION_EVENTS,
  ROLLOUT_STATUSES,
  type RolloutStatus,
  type Strategy,
  isFinished,
  RUN_MODES,
  RUN_STATUSES,
  type RunMode,
  type RunStatus,
} from "@salt/runner/model";
export { MIN_PASSWORD_LENGTH } from "./auth/password.ts";
export { checkSls, type SlsProblem } from "./content/check-sls.ts";
export { atLeast, type Role, ROLES } from "./roles.ts";
