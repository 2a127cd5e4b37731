import { createAzure } from "@ai-sdk/azure";
import { type Adapter, asFetch, baseOf, type Target } from "./adapter";
import { leastEffort, overResponses } from "./responses";

// The portal shows the resource's address, or a deployment's long one. The v1 API is at the same place for both.
const client = ({ url, apiKey, post }: Target) =>
  createAzure({ baseURL: `${baseOf(url).replace(/\/openai(\/.*)?$/, "")}/openai/v1`, apiKey, fetch: asFetch(post) });

export const adapter: Adapter = {
  chat: (target) => overResponses(client(target).responses(target.model), "azure"),
  embedding: (target) => client(target).embedding(target.model),
  leastEffort: (model) => ({ azure: leastEffort(model) }),
};
