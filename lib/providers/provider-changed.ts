import { z } from "zod";

/** Queued when a workspace saves its provider. Knowledge handles it, since documents may need embedding again. */
export const providerChanged = { name: "provider-changed", data: z.object({ workspaceId: z.string() }) };
