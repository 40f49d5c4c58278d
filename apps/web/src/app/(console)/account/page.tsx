export { Account as default } from "#auth/account.tsx";
