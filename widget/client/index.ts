export { createClient } from "./create-client";
export { ChatError } from "./http";
