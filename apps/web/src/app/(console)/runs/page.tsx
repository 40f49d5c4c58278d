export { History as default } from "#runs/history.tsx";
