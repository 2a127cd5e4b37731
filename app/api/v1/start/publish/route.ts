import { asStarter, publishStart } from "@/lib/onboarding/start/start";
import { route } from "@/lib/platform/http/route";

export const POST = route({ summary: "Publish the agent that you began", access: asStarter }, ({ caller }) =>
  publishStart(caller),
);
