export { ConfigurationPage as default } from "#configurations/configuration-page.tsx";
