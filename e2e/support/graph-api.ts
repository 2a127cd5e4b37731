import { createHmac, randomInt, randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { text as readText } from "node:stream/consumers";
import { z } from "zod";
import { type GraphMessage, outgoingSchema, readSignalSchema } from "./graph-bounds";
import { listen } from "./http";

const DAY_MS = 86_400_000;
const MEDIA_URL_MS = 300_000;

export type Choice = { id: string; title: string; description?: string };

/** A message that Meta took, with its words and its buttons or rows as the customer sees them. */
export type Sent = { id: string; to: string; text: string; choices: Choice[]; body: GraphMessage };

export type GraphTemplate = {
  name: string;
  language: string;
  status: string;
  category?: string;
  components: {
    type: string;
    format?: string;
    text?: string;
    buttons?: { type: string; text: string; url?: string }[];
  }[];
};

type Answer = { status?: number; headers?: Record<string, string>; body: object };

const refusal = (status: number, code: number, details: string): Answer => ({
  status,
  body: { error: { message: `(#${code}) ${details}`, type: "OAuthException", code, error_data: { details } } },
});

const someId = () => String(randomInt(1e13, 2e14));
const wamid = () => `wamid.${randomUUID()}`;
const seconds = (at = Date.now()) => String(Math.floor(at / 1000));

/** As in a test number's list of recipients: without the 9 of Argentina's mobiles or the 1 of Mexico's. */
const dialled = (waId: string) => waId.replace(/^\+/, "").replace(/^(?:(54)9|(52)1)(?=\d{10}$)/, "$1$2");

function shown(body: GraphMessage): Pick<Sent, "text" | "choices"> {
  const { text, interactive, image, document } = body;
  if (!interactive) return { text: text?.body ?? (image ?? document)?.caption ?? "", choices: [] };
  const { action } = interactive;
  const choices = "buttons" in action ? action.buttons.map(({ reply }) => reply) : action.sections[0].rows;
  return { text: interactive.body.text, choices };
}

/**
 * Meta's Graph API for one WhatsApp number, written from its documents. Start Cauce with `env`, create a channel with
 * `channel`, and write to its `webhookUrl` as a `customer`.
 */
export async function startGraphApi({ phoneNumberId = someId(), port = 0 } = {}) {
  const accountId = someId();
  const credentials = { accessToken: `EAA${someId()}`, appSecret: randomUUID(), verifyToken: randomUUID() };
  const files = new Map<string, { bytes: Buffer; mediaType: string }>();
  const mediaUrls = new Map<string, { id: string; expires: number }>();
  const wroteAt = new Map<string, number>();
  const webhookOf = new Map<string, string>();
  const failures: Answer[] = [];

  const state = {
    sent: [] as Sent[],
    /** Read receipts, in order. */
    signals: [] as { messageId: string; typing: boolean }[],
    /** Requests that broke a documented bound. A test should end with none. */
    invalid: [] as string[],
    /** Messages that were refused because the customer had not written in 24 hours. */
    late: [] as Sent[],
    templates: [] as GraphTemplate[],
    /** How many of the next media URLs have already expired when they are handed out. */
    expiredUrls: 0,
    /** Where media URLs point, if not here. */
    mediaOrigin: undefined as string | undefined,
    /** Runs before a valid message is taken, to hold it or to kill the sender. */
    beforeTaking: async (_: Sent): Promise<unknown> => undefined,
    /** Whether a message to this number takes one of the failures that are waiting. */
    mayRefuse: (_to: string): boolean => true,
  };

  const envelope = (value: object, field = "messages", numberId = phoneNumberId) => {
    const metadata = { display_phone_number: "15550001111", phone_number_id: numberId };
    const changes = [{ field, value: { messaging_product: "whatsapp", metadata, ...value } }];
    return { object: "whatsapp_business_account", entry: [{ id: accountId, changes }] };
  };

  /** Signs a notification and posts it. Resolves with the status; post it again for a repeat. */
  async function post(webhookUrl: string, notification: object, secret: string = credentials.appSecret) {
    // Meta escapes all but ASCII, so a signature that is checked on parsed JSON would not match.
    const body = JSON.stringify(notification).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    const headers = { "content-type": "application/json", "x-hub-signature-256": signature };
    const response = await fetch(webhookUrl, { method: "POST", headers, body });
    await response.arrayBuffer();
    return response.status;
  }

  const statusOf = ({ id, to, body }: Sent, status: string, code?: number) => {
    const errors = code && [{ code, title: "Message undeliverable" }];
    const { biz_opaque_callback_data } = body;
    return envelope({
      statuses: [{ id, status, timestamp: seconds(), recipient_id: to, biz_opaque_callback_data, errors }],
    });
  };

  function checkTemplate({ name, language, components }: NonNullable<GraphMessage["template"]>): Answer | undefined {
    const found = state.templates.find((one) => one.name === name && one.language === language.code);
    if (found?.status !== "APPROVED") return refusal(404, 132001, "Template name does not exist in the translation");
    const wanted = found.components.flatMap(({ text = "", buttons = [] }) =>
      [text, ...buttons.map(({ url = "" }) => url)].flatMap((one) => [...new Set(one.match(/(?<=\{\{)\w+(?=\}\})/g))]),
    );
    const given = components.flatMap(({ parameters }) => parameters.map(({ parameter_name }) => parameter_name));
    const isMatch = wanted.length === given.length && wanted.every((one) => /^\d+$/.test(one) || given.includes(one));
    return isMatch ? undefined : refusal(400, 132000, "Number of parameters does not match the expected number");
  }

  async function takeMessage(json: unknown): Promise<Answer> {
    const signal = readSignalSchema.safeParse(json).data;
    if (signal) {
      state.signals.push({ messageId: signal.message_id, typing: signal.typing_indicator !== undefined });
      return { body: { success: true } };
    }
    const { data: body, error } = outgoingSchema.safeParse(json);
    if (!body) {
      state.invalid.push(z.prettifyError(error));
      return refusal(400, 131009, z.prettifyError(error));
    }
    const to = body.to?.replace("+", "") ?? String(body.recipient);
    if (to !== dialled(to)) return refusal(400, 131030, "Recipient phone number not in allowed list");
    const failure = failures.length > 0 && state.mayRefuse(to) ? failures.shift() : undefined;
    const refused = failure ?? (body.template && checkTemplate(body.template));
    if (refused) return refused;

    const sent = { id: wamid(), to, ...shown(body), body };
    await state.beforeTaking(sent);
    const isLate = !body.template && Date.now() - (wroteAt.get(to) ?? 0) > DAY_MS;
    (isLate ? state.late : state.sent).push(sent);
    // Meta takes a message outside the window like any other, and reports its failure afterwards.
    const webhookUrl = isLate && webhookOf.get(to);
    if (webhookUrl) post(webhookUrl, statusOf(sent, "failed", 131047)).catch(() => undefined);
    return { body: { messaging_product: "whatsapp", contacts: [{ input: to }], messages: [{ id: sent.id }] } };
  }

  function describeMedia(id: string): Answer {
    const file = files.get(id);
    if (!file) return refusal(400, 100, `Object with ID '${id}' does not exist`);
    const path = `/media/${randomUUID()}`;
    mediaUrls.set(path, { id, expires: state.expiredUrls-- > 0 ? 0 : Date.now() + MEDIA_URL_MS });
    state.expiredUrls = Math.max(state.expiredUrls, 0);
    const url = (state.mediaOrigin ?? server.url) + path;
    return {
      body: { messaging_product: "whatsapp", id, url, mime_type: file.mediaType, file_size: file.bytes.length },
    };
  }

  /** Two to a page, so that paging is always tried. */
  function listTemplates(query: URLSearchParams): Answer {
    const all = state.templates.filter(({ status }) => status === (query.get("status") ?? status));
    const after = Number(query.get("after")) + 2;
    const next = after < all.length ? `${server.url}/next-page` : undefined;
    return { body: { data: all.slice(after - 2, after), paging: { cursors: { after: String(after) }, next } } };
  }

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = new URL(String(request.url), server.url);
    if (request.headers.authorization !== `Bearer ${credentials.accessToken}`)
      return refusal(401, 190, "Invalid OAuth access token");
    const media = mediaUrls.get(pathname);
    const file = media && media.expires > Date.now() && files.get(media.id);
    if (media)
      return file ? { headers: { "content-type": file.mediaType }, body: file.bytes } : { status: 404, body: {} };
    const route = `${request.method} ${pathname.replace(/^\/v\d+\.0\//, "")}`;
    if (route === `POST ${phoneNumberId}/messages`) return takeMessage(JSON.parse(await readText(request)));
    if (route === `GET ${accountId}/message_templates`) return listTemplates(searchParams);
    if (route !== `GET ${phoneNumberId}`) return describeMedia(route.replace("GET ", ""));
    return { body: { id: phoneNumberId, verified_name: "Test Number", display_phone_number: "+1 555-000-1111" } };
  }

  const server = await listen(async (request, response) => {
    const {
      status = 200,
      headers,
      body,
    } = await answer(request).catch((error): Answer => refusal(500, 1, String(error)));
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }, port);

  /** Keeps a file, and returns the id that a message names it by. */
  function addMedia(bytes: Buffer, mediaType: string, id = someId()): string {
    files.set(id, { bytes, mediaType });
    return id;
  }

  /** Someone with a phone (digits only), a business-scoped id or both. Pass `null` for the one that they lack. */
  function customer(webhookUrl: string, who: { phone?: string | null; userId?: string | null; name?: string } = {}) {
    const { name = "Ana" } = who;
    const phone = who.phone === null ? undefined : (who.phone ?? `5989${randomInt(1e6, 1e7)}`);
    const userId = who.userId === null ? undefined : (who.userId ?? `UY.${someId()}`);
    const addresses = [phone && dialled(phone), userId].filter((address) => address !== undefined);
    const contacts = [{ profile: { name }, wa_id: phone, user_id: userId }];
    const got = () => state.sent.filter(({ to }) => addresses.includes(to));

    /** Moves the start of their 24 hours, as Meta sees it. */
    function lastWrote(at: number): void {
      for (const address of addresses) wroteAt.set(address, at);
    }

    /** A message's notification, to `post` in any order or more than once. `content` has its `type` and that member. */
    function compose(content: object, at = Date.now()) {
      lastWrote(Math.max(at, ...addresses.map((address) => wroteAt.get(address) ?? 0)));
      for (const address of addresses) webhookOf.set(address, webhookUrl);
      const message = { from: phone, from_user_id: userId, id: wamid(), timestamp: seconds(at), ...content };
      return envelope({ contacts, messages: [message] });
    }

    /** The content of a tap on the newest button or row with that title, or on the one in `message`. */
    function tapOn(title: string | RegExp, message?: Sent) {
      const isIt = (choice: Choice) => (typeof title === "string" ? choice.title === title : title.test(choice.title));
      const from = message ?? got().findLast(({ choices }) => choices.some(isIt));
      const choice = from?.choices.find(isIt);
      if (!from || !choice) throw new Error(`Nothing to tap has the title ${title}: ${JSON.stringify(got().at(-1))}`);
      const type = from.body.interactive?.type === "list" ? "list_reply" : "button_reply";
      return { context: { id: from.id }, type: "interactive", interactive: { type, [type]: choice } };
    }

    async function deliver(notification: object): Promise<void> {
      const status = await post(webhookUrl, notification);
      if (status !== 200) throw new Error(`The webhook answered ${status}.`);
    }
    const send = (content: object, at?: number) => deliver(compose(content, at));
    const words = (body: string) => ({ type: "text", text: { body } });

    return {
      phone,
      userId,
      got,
      lastWrote,
      compose,
      words,
      tapOn,
      deliver,
      send,
      type: (text: string, at?: number) => send(words(text), at),
      tap: (title: string | RegExp, message?: Sent) => send(tapOn(title, message)),
      attach(bytes: Buffer, mediaType: string, details: { caption?: string; filename?: string } = {}) {
        const type = /^(image|audio|video)\//.exec(mediaType)?.[1] ?? "document";
        return send({ type, [type]: { id: addMedia(bytes, mediaType), mime_type: mediaType, ...details } });
      },
      /** Tells Cauce what became of a message to them. */
      report: (sent: Sent, status: string, code?: number) => deliver(statusOf(sent, status, code)),
      /** The business writes to them from its own phone app. */
      hearFromApp(text: string) {
        const echo = { from: "15550001111", to: phone, to_user_id: userId, id: wamid(), timestamp: seconds() };
        return deliver(envelope({ message_echoes: [{ ...echo, ...words(text) }] }, "smb_message_echoes"));
      },
    };
  }

  return Object.assign(state, {
    url: server.url,
    env: { CAUCE_WHATSAPP_URL: server.url },
    /** The body that creates a channel for this number. */
    channel: { kind: "whatsapp", phoneNumberId, ...credentials },
    accountId,
    envelope,
    post,
    addMedia,
    customer,
    /** The next messages are refused: with 429 as throttled, with 500 as an outage, or with Meta's `code`. */
    failNext(status: number, { times = 1, code = status === 429 ? 130429 : 131000, retryAfter = 0 } = {}) {
      const headers = retryAfter ? { "retry-after": String(retryAfter) } : undefined;
      for (let left = times; left > 0; left--) failures.push({ ...refusal(status, code, "Told to fail"), headers });
    },
    close: server.close,
  });
}

export type GraphApi = Awaited<ReturnType<typeof startGraphApi>>;
