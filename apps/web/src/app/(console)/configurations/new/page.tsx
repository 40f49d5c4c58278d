export { NewConfiguration as default } from "#configurations/new-configuration.tsx";
