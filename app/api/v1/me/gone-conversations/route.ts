import { z } from "zod";
import { findGone } from "@/lib/data/find-gone";
import { route } from "@/lib/server/http/route";
import { asUser } from "@/lib/workspaces/access";

const idsSchema = z.object({ ids: z.array(z.string().max(128)).max(1000) });

export const POST = route(
  {
    summary: "Which of these conversations the member can no longer open",
    access: asUser,
    body: idsSchema,
    response: idsSchema,
  },
  async ({ caller, body }) => ({ ids: await findGone(caller, body.ids) }),
);
