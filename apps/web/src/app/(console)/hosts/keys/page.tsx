export { KeysPage as default } from "#hosts/keys-page.tsx";
