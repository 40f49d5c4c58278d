export { HostList as default } from "#hosts/host-list.tsx";
