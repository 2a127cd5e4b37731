import { asStarter, wordStart } from "@/lib/onboarding/start/start";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Have the model word the agent that you began", access: asStarter },
  ({ caller }) => wordStart(caller),
);
