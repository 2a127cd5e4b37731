import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { changeRecord, deleteRecord, readRecord } from "@/lib/records/manage-records";
import { recordChangeSchema, recordSchema } from "@/lib/records/views";
import { asAdmin, asMember } from "@/lib/workspaces/access";

const shared = { access: asMember, params: idParamsSchema, response: recordSchema };

export const GET = route({ summary: "A record, with its sensitive answers", ...shared }, ({ caller, params }) =>
  readRecord(caller, params.id),
);

export const PATCH = route(
  { summary: "Change a record's status", body: recordChangeSchema, ...shared },
  ({ caller, params, body }) => changeRecord(caller, params.id, body),
);

export const DELETE = route(
  { summary: "Delete a record and its files for good", access: asAdmin, params: idParamsSchema },
  ({ caller, params }) => deleteRecord(caller, params.id),
);
