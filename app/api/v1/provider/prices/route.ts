import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { findPrices, removePrices, savePrices } from "@/lib/providers/prices";
import { asAdmin } from "@/lib/workspaces/access";
import { pricesSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "Get the model's prices", access: asAdmin, response: z.object({ prices: pricesSchema.nullable() }) },
  async ({ caller }) => ({ prices: await findPrices(caller) }),
);

export const PUT = route(
  {
    summary: "Set the model's prices, by which past and future costs are worked out",
    access: asAdmin,
    body: pricesSchema,
    response: pricesSchema,
  },
  ({ caller, body }) => savePrices(caller, body),
);

export const DELETE = route({ summary: "Remove the model's prices", access: asAdmin, status: 204 }, ({ caller }) =>
  removePrices(caller),
);
