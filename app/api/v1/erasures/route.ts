import { route } from "@/lib/platform/http/route";
import { eraseCustomer, erasureSchema } from "@/lib/privacy/erase-customer";
import { erasedSchema } from "@/lib/privacy/views";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  { summary: "Erase all of one customer's data", access: asAdmin, body: erasureSchema, response: erasedSchema },
  ({ caller, body }) => eraseCustomer(caller, body),
);
