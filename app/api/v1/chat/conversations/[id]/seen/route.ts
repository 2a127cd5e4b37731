import { z } from "zod";
import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { markSeen } from "@/lib/conversations/presence";
import { route } from "@/lib/platform/http/route";

export const POST = crossOrigin(
  route(
    {
      summary: "Mark the messages up to a position as seen",
      access: asCustomer,
      params: conversationParams,
      body: z.object({ position: z.int32().min(0) }),
      status: 204,
    },
    ({ caller, params, body }) => markSeen(caller, params.id, body.position),
  ),
);

export const OPTIONS = preflight;
