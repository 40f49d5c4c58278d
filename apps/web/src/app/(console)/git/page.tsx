export { SourceList as default } from "#git/source-list.tsx";
