export { NewRollout as default } from "#rollouts/new-rollout.tsx";
