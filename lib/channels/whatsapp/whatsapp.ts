import { z } from "zod";
import { defineKind } from "@/lib/channels/kind";
import { callGraph, credentialsSchema, settingsSchema } from "./graph";
import { interpret } from "./interpret";
import { payloadSchema } from "./payload";
import { messageSchema, tappedIn } from "./receive/notification";
import { read } from "./receive/read";
import { webhook } from "./receive/webhook";
import { askSatisfaction } from "./satisfaction";
import { markRead, send } from "./send";
import { render } from "./show/render";
import { stateSchema, wordsFor } from "./state";

const numberSchema = z.object({ verified_name: z.string().optional(), display_phone_number: z.string() });

/** Meta's WhatsApp Cloud API. */
export const whatsapp = defineKind({
  name: "whatsapp",
  medium: "messaging",
  settings: settingsSchema,
  credentials: credentialsSchema,
  event: messageSchema,
  payload: payloadSchema,
  state: stateSchema,
  // Long enough for a question on Friday to go on after the weekend.
  newAfterHours: 72,

  ownAddress: ({ phoneNumberId }) => phoneNumberId,
  async test(line, signal) {
    const answer = await callGraph(
      line,
      `${line.config.phoneNumberId}?fields=verified_name,display_phone_number`,
      signal,
    );
    const { verified_name, display_phone_number } = numberSchema.parse(answer);
    return [verified_name, display_phone_number].filter(Boolean).join(" · ");
  },
  webhook,
  read,
  interpret(input, message, chat) {
    if (input.type === "aside" && message.type !== "reaction")
      chat.say(wordsFor(chat)[message.type === "audio" ? "cannotListen" : "cannotOpen"]);
    return interpret(input, tappedIn(message)?.id, chat);
  },
  async acknowledge({ id }, { channel, isAnswering, isWithTeam, signal }) {
    // Blue ticks would tell a waiting customer that someone has read it.
    if (!isWithTeam) await markRead(channel, id, isAnswering, signal);
  },
  render,
  askSatisfaction,
  send,
});
