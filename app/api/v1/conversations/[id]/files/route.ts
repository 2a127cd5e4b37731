import { uploadBodies, uploadSchema } from "@/lib/attachments/read-upload";
import { uploadAsTeam } from "@/lib/attachments/upload-file";
import { route } from "@/lib/server/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const POST = route(
  {
    summary: "Upload an image or a PDF, to send among a reply's fileIds",
    access: asMember,
    params: conversationParams,
    bodies: uploadBodies,
    response: uploadSchema,
    status: 201,
  },
  ({ caller, params, request }) => uploadAsTeam(caller, params.id, request),
);
