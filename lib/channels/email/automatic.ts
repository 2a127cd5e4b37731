import type { Email } from "postal-mime";
import type { Report } from "@/lib/channels/kind";
import { oneLine } from "@/lib/language/text";
import { texts } from "@/lib/language/texts";
import { anyLanguage } from "./patterns";

/** RFC 3834's mark, the headers of lists, and those that Exchange and older responders use instead. */
const MARKS: Record<string, RegExp> = {
  "auto-submitted": /^(?!no\b)/i,
  precedence: /bulk|list|junk|auto.?reply/i,
  "x-precedence": /bulk|list|junk|auto.?reply/i,
  "list-id": /^/,
  "list-post": /^/,
  "list-unsubscribe": /^/,
  "x-autoreply": /^/,
  "x-autorespond": /^/,
  "x-auto-response-suppress": /\ball\b/i,
  "return-path": /^<\s*>$/,
  "content-type": /^multipart\/report/i,
};

const DAEMON = /^(?:mailer-daemon|postmaster)@/i;
const ROBOT = new RegExp(`(?:^|[-_.+])(?:bounces?|${anyLanguage("noReply")})(?:[-_.+][^@]*)?@`, "i");
const AUTO_REPLY = new RegExp(`^(?:${anyLanguage("autoReply")})\\s*:`, "i");

const headerOf = ({ headers }: Email, name: string) => headers.find(({ key }) => key === name)?.value ?? "";

/** Whether a program sent it. `addresses` are those of its sender and of where it asks for replies. */
export const isAutomatic = ({ headers, subject = "" }: Email, addresses: string[]): boolean =>
  headers.some(({ key, value }) => Object.hasOwn(MARKS, key) && MARKS[key]?.test(value)) ||
  addresses.some((address) => DAEMON.test(address) || ROBOT.test(address)) ||
  AUTO_REPLY.test(subject);

/** The failure that a bounce reports, if it is about one of our replies. A warning of delay is none. */
export function bounceIn(mail: Email): Report | undefined {
  const isReport = /report-type="?delivery-status/i.test(headerOf(mail, "content-type"));
  if (!isReport && !DAEMON.test(mail.from?.address ?? "")) return undefined;
  const attached = mail.attachments.filter(({ mimeType }) => /^(?:message|text)\//.test(mimeType));
  const decoded = attached.map(({ content }) =>
    typeof content === "string" ? content : new TextDecoder().decode(content),
  );
  const report = [mail.text, ...decoded].join("\n");

  const action = /^Action:[ \t]*(\w+)/im.exec(report)?.[1];
  if (action ? action.toLowerCase() !== "failed" : /delay|warning/i.test(mail.subject ?? "")) return undefined;
  const ref = (/^Message-ID:\s{0,9}<(out_[\w-]+)@/im.exec(report) ?? /^<(out_[\w-]+)@/.exec(mail.inReplyTo ?? ""))?.[1];
  const reason = /^Diagnostic-Code:(?:[^;\n]*;)?(.*(?:\r?\n[ \t].*){0,5})/im.exec(report)?.[1] ?? mail.subject ?? "";
  const error = texts.mailbox.bounced({ reason: oneLine(reason.slice(0, 400)) });
  return ref ? { ref, status: "failed", error } : undefined;
}
