export { TeamSettings as default } from "#settings/team-settings.tsx";
