import { z } from "zod";
import { previewPrompt } from "@/lib/conversations/preview-prompt";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "The draft's compiled prompt and its size in tokens",
    access: asAdmin,
    params: agentParams,
    response: z.object({ text: z.string(), tokens: z.int() }),
  },
  ({ caller, params }) => previewPrompt(caller, params.agentId),
);
