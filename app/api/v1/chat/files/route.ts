import { uploadBodies, uploadSchema } from "@/lib/conversations/attachments/read-upload";
import { uploadAsCustomer } from "@/lib/conversations/attachments/upload-file";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { route } from "@/lib/platform/http/route";

export const POST = crossOrigin(
  route(
    {
      summary: "Upload an image or a PDF, to send in a message or a form",
      access: asCustomer,
      bodies: uploadBodies,
      response: uploadSchema,
      status: 201,
    },
    ({ caller, request }) => uploadAsCustomer(caller, request),
  ),
);

export const OPTIONS = preflight;
