import { asPerson } from "@/lib/notifications/as-person";
import { getPreferences, savePreferences } from "@/lib/notifications/preferences";
import { preferencesSchema, preferencesViewSchema } from "@/lib/notifications/views";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "How you are notified", access: asPerson, response: preferencesViewSchema },
  ({ caller }) => getPreferences(caller),
);

export const PUT = route(
  {
    summary: "Choose how you are notified",
    access: asPerson,
    body: preferencesSchema,
    response: preferencesViewSchema,
  },
  ({ caller, body }) => savePreferences(caller, body),
);
