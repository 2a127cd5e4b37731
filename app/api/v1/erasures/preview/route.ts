import { route } from "@/lib/platform/http/route";
import { customerSchema, previewErasure } from "@/lib/privacy/erase-customer";
import { erasurePreviewSchema } from "@/lib/privacy/views";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "What erasing a customer would delete",
    access: asAdmin,
    query: customerSchema,
    response: erasurePreviewSchema,
  },
  ({ caller, query }) => previewErasure(caller, query),
);
