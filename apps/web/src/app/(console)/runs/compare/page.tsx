export { ComparePage as default } from "#runs/compare-page.tsx";
