export { HostPage as default } from "#hosts/host-page.tsx";
