export { RolloutList as default } from "#rollouts/rollout-list.tsx";
