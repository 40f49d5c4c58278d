export { Client } from "./client.ts";
export { addConfiguration, addHost, topFor } from "./console.ts";
