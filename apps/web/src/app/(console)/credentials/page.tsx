export { CredentialList as default } from "#credentials/credential-list.tsx";
