import { createTransport } from "nodemailer";
import { log } from "./log";
import { settings } from "./settings";

const TIMEOUT_MS = 10_000;

/** Plain text only, so that nothing a person typed can become markup. */
export type Email = { to: string; subject: string; text: string };

/** The sender is the `from` parameter of SMTP_URL, or else its user if that is an address. */
function senderOf(smtpUrl: URL): string {
  const user = decodeURIComponent(smtpUrl.username);
  const address = user.includes("@") ? user : `no-reply@${new URL(settings().url).hostname}`;
  return smtpUrl.searchParams.get("from") ?? `Cauce <${address}>`;
}

/** Throws when the server does not take it. With an `id`, mail programs show a repeated email once. */
export async function transmitEmail(smtpUrl: string, { to, subject, text }: Email, id?: string): Promise<void> {
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  await createTransport({ url: smtpUrl, ...timeouts }).sendMail({
    from: senderOf(new URL(smtpUrl)),
    to: { name: "", address: to },
    subject,
    text,
    messageId: id && `<${id}@${new URL(settings().url).hostname}>`,
    // Keeps out-of-office replies from answering.
    headers: { "Auto-Submitted": "auto-generated" },
  });
}

/** Never throws: whatever the email was about has already happened. `off` means that SMTP_URL is not set. */
export async function sendEmail(email: Email): Promise<"sent" | "failed" | "off"> {
  const { smtpUrl } = settings();
  if (!smtpUrl) return "off";
  try {
    await transmitEmail(smtpUrl, email);
    return "sent";
  } catch (error) {
    log().error({ err: error }, "email was not sent");
    return "failed";
  }
}
