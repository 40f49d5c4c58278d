export { Members as default } from "#settings/members.tsx";
