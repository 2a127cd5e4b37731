import { uploadBodies, uploadSchema } from "@/lib/conversations/attachments/read-upload";
import { uploadAsTeam } from "@/lib/conversations/attachments/upload-file";
import { route } from "@/lib/platform/http/route";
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
