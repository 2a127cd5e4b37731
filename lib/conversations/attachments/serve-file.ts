import contentDisposition from "content-disposition";
import { and, eq, isNull, or, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { attachments, fileColumns } from "@/db/schema/attachments";
import { conversations } from "@/db/schema/conversations";
import { asCustomer, ownedBy } from "@/lib/conversations/customers/access";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import { addressOf, bearerOf } from "@/lib/platform/http/request";
import { forAddress, limitRate } from "@/lib/platform/rate-limit";
import { asMember } from "@/lib/workspaces/access";
import { isSigned } from "./links";

const isSent = eq(attachments.sent, true);

/** The files that the request's credential opens. Nobody sees what the other side has not sent yet. */
async function readableBy(request: Request, id: string, signature?: string): Promise<SQL | undefined> {
  if (signature) {
    if (await isSigned(id, signature)) return isSent;
    throw new AppError("unauthorized", texts.conversations.files.badLink);
  }
  // A customer's token is a JWT; an API key has no dots.
  if (bearerOf(request)?.includes(".")) return and(ownedBy(await asCustomer.identify(request)), isSent);
  return and(inWorkspace(await asMember.identify(request)), or(isSent, isNull(attachments.customerId)));
}

/** A browser's player asks for ranges, and without them cannot seek or, in Safari, play. Any other form gets the whole file. */
function rangeOf(request: Request, size: number) {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("range") ?? "") ?? [];
  const [first, last] = [Number(from), Math.min(Number(to || size), size - 1)];
  return first <= last ? { first, last } : undefined;
}

export async function serveFile(request: Request, id: string, signature?: string): Promise<Response> {
  const readable = await readableBy(request, id, signature);
  await limitRate([forAddress("downloads", addressOf(request), 600)]);
  const [file] = await db()
    .select(fileColumns)
    .from(attachments)
    .innerJoin(conversations, eq(conversations.id, attachments.conversationId))
    .where(and(eq(attachments.id, id), readable));
  if (!file) throw notFound(texts.conversations.theFile);
  return fileResponse(request, file, signature);
}

type StoredFile = { name: string; mediaType: string; base64: string };

export function fileResponse(request: Request, file: StoredFile, signature?: string): Response {
  const bytes = Buffer.from(file.base64, "base64");
  // A PDF can hold scripts, so it is only ever downloaded.
  const type = file.mediaType.startsWith("image/") ? "inline" : "attachment";
  const range = rangeOf(request, bytes.length);
  const body = range ? bytes.subarray(range.first, range.last + 1) : bytes;
  return new Response(body, {
    status: range ? 206 : 200,
    headers: {
      "accept-ranges": "bytes",
      ...(range && { "content-range": `bytes ${range.first}-${range.last}/${bytes.length}` }),
      "content-type": file.mediaType,
      "content-length": String(body.length),
      "content-disposition": contentDisposition(file.name, { type, fallback: file.name.replace(/[^ -~]/g, "_") }),
      "x-content-type-options": "nosniff",
      "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'",
      // Another site may show a signed link, but never borrow a member's cookie to show a file.
      "cross-origin-resource-policy": signature ? "cross-origin" : "same-origin",
      "referrer-policy": "no-referrer",
      "cache-control": signature ? "private, max-age=3600" : "no-store",
    },
  });
}
