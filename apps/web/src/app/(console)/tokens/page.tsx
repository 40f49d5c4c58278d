export { Tokens as default } from "#settings/tokens.tsx";
