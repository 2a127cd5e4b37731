import { z } from "zod";
import { agentForPage } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { appearanceSchema } from "@/lib/conversations/customers/views";
import { appearanceOf } from "@/lib/definition/appearance";
import { anyone, route } from "@/lib/platform/http/route";

export const GET = crossOrigin(
  route(
    {
      summary: "The widget's title, greeting, colour and language",
      access: anyone,
      response: appearanceSchema,
      query: z.object({ agentId: z.string() }),
    },
    async ({ request, query }) => appearanceOf((await agentForPage(request, query.agentId)).definition),
  ),
);

export const OPTIONS = preflight;
