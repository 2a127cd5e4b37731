import { LINK_DAYS } from "@/lib/conversations/customers/token";
import type { MessageRow } from "@/lib/conversations/store/messages";
import { appearanceOf } from "@/lib/definition/appearance";
import type { Definition } from "@/lib/definition/schema/definition";
import { markdownAsText } from "./markdown-as-text";

const wording = {
  en: {
    subject: (business: string) => `You have a reply from ${business}`,
    team: "The team",
    agent: "AI assistant",
    file: (name: string) => `Attached in the chat: ${name}`,
    open: "To answer, open the conversation. Replies to this email do not reach it.",
    footer: `The link lasts ${LINK_DAYS} days, and anyone who has it can read this conversation. You are getting this because this address was left in our chat.`,
  },
  es: {
    subject: (business: string) => `Tienes una respuesta de ${business}`,
    team: "El equipo",
    agent: "Asistente de IA",
    file: (name: string) => `Adjunto en el chat: ${name}`,
    open: "Para responder, abre la conversación. Las respuestas a este correo no llegan a ella.",
    footer: `El enlace dura ${LINK_DAYS} días, y quien lo tenga puede leer esta conversación. Recibes este correo porque se dejó esta dirección en nuestro chat.`,
  },
};

type Reply = Pick<MessageRow, "role" | "parts" | "sender">;

/** It holds none of the customer's messages, since nobody has checked that the address is theirs. */
export function replyEmail(definition: Definition, replies: Reply[], link: string) {
  const t = wording[definition.language];
  const paragraphs = replies.map(({ role, parts, sender }) => {
    const lines = parts.flatMap((part) => {
      if (part.type === "text") return markdownAsText(part.text);
      if (part.type === "action") return part.message;
      return part.type === "file" ? t.file(part.name) : [];
    });
    return [`${sender ?? (role === "team" ? t.team : t.agent)}:`, ...lines].join("\n");
  });
  return {
    subject: t.subject(appearanceOf(definition).title),
    text: `${[...paragraphs, `${t.open}\n${link}`, t.footer].join("\n\n")}\n`,
  };
}
