export { Setup as default } from "#auth/setup.tsx";
