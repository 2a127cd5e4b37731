import { z } from "zod";
import { texts } from "@/lib/language/texts";
import {
  examplesSchema,
  idSchema,
  nameSchema,
  saying,
  sentenceSchema,
  teamNameSchema,
  variableNameSchema,
} from "./common";

const MAX_ROUTES = 32;

/** A way to another agent of the workspace. It has no id: an agent has at most one route to each other agent. */
export const routeSchema = z.strictObject({
  agent: idSchema,
  name: nameSchema,
  /** Empty for a route that only a `transfer` step takes. */
  when: sentenceSchema,
  examples: examplesSchema,
  /** The variables that go along, each with the trust that it has. */
  variables: z.array(variableNameSchema).max(100).default([]),
  /** Gets the handoffs that follow it, unless their reason or step names another. */
  team: teamNameSchema.optional(),
});

export const routesSchema = z
  .array(routeSchema)
  .max(MAX_ROUTES)
  .refine(
    (routes) => new Set(routes.map(({ agent }) => agent)).size === routes.length,
    saying(texts.routes.twoToOneAgent),
  );

export type Route = z.infer<typeof routeSchema>;
