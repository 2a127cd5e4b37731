import { eraseCustomer, erasureSchema } from "@/lib/data/erase-customer";
import { erasedSchema } from "@/lib/data/views";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  { summary: "Erase all of one customer's data", access: asAdmin, body: erasureSchema, response: erasedSchema },
  ({ caller, body }) => eraseCustomer(caller, body),
);
