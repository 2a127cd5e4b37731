import { changeSource, removeSource } from "@/lib/knowledge/sources/edit-sources";
import { readSource } from "@/lib/knowledge/sources/read-sources";
import { sourceSchema, sourceSettingsSchema } from "@/lib/knowledge/sources/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { sourceParams } from "../../../inputs";

const common = { access: asAdmin, params: sourceParams };

export const GET = route(
  { summary: "Read a site's status and progress", ...common, response: sourceSchema },
  ({ caller, params, language }) => readSource(caller, params, language),
);

export const PATCH = route(
  { summary: "Change how a site is synced", ...common, body: sourceSettingsSchema, response: sourceSchema },
  async ({ caller, params, body, language }) => {
    await changeSource(caller, params, body);
    return readSource(caller, params, language);
  },
);

export const DELETE = route(
  { summary: "Stop syncing a site, and remove its pages from the draft", ...common },
  ({ caller, params }) => removeSource(caller, params),
);
