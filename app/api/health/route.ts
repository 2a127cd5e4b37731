import { z } from "zod";
import { checkHealth } from "@/lib/platform/health";
import { anyone, route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Whether the server and its database are ready",
    access: anyone,
    response: z.object({ status: z.string() }),
  },
  checkHealth,
);
