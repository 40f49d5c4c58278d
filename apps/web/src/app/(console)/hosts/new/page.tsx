export { NewHost as default } from "#hosts/new-host.tsx";
