export { RolloutPage as default } from "#rollouts/rollout-page.tsx";
