import { z } from "zod";
import { agentForPage } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { appearanceSchema } from "@/lib/conversations/customers/views";
import { appearanceOf } from "@/lib/definition/appearance";
import { pickLanguage } from "@/lib/language/languages";
import { anyone, route } from "@/lib/platform/http/route";

export const GET = crossOrigin(
  route(
    {
      summary: "The widget's title, greeting, colour, language and labels",
      access: anyone,
      response: appearanceSchema,
      query: z.object({ agentId: z.string(), language: z.string().optional() }),
    },
    async ({ request, query }) => {
      const { definition } = await agentForPage(request, query.agentId);
      return appearanceOf(definition, pickLanguage(query.language ?? "", definition.language));
    },
  ),
);

export const OPTIONS = preflight;
