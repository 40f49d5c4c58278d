export { ConfigurationList as default } from "#configurations/configuration-list.tsx";
