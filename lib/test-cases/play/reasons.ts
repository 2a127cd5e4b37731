import type { Check, Reply } from "@/lib/engine/report";
import type { Localized } from "@/lib/language/languages";

export type Fault = Pick<Check, "title" | "reason">;

export const asWritten = (text: string): Localized => ({ en: text, es: text });

/** Why a check did not pass. */
export const reasons = {
  // Each names its verb: after «Does not say…», a bare «It happened» reads as if the check had held.
  happened: {
    text: { en: "But it said it.", es: "Pero lo dijo." },
    tool: { en: "But it used it.", es: "Pero la usó." },
    card: { en: "But it showed one.", es: "Pero apareció." },
    procedure: { en: "But it entered it.", es: "Pero entró." },
    limit: { en: "But it fired.", es: "Pero saltó." },
    handoff: { en: "But it handed off.", es: "Pero derivó." },
  },
  didNotHappen: {
    text: { en: "It did not say it.", es: "No lo dijo." },
    tool: { en: "It did not use it.", es: "No la usó." },
    card: { en: "It did not show one.", es: "No apareció." },
    procedure: { en: "It did not enter it.", es: "No entró." },
    limit: { en: "It did not fire.", es: "No saltó." },
    handoff: { en: "It did not hand off.", es: "No derivó." },
  },
  otherArguments: (args: string) => ({ en: `It was used with ${args}.`, es: `Se usó con ${args}.` }),
  notInDraft: {
    en: "The draft no longer has what this names, or has it switched off.",
    es: "El borrador ya no tiene lo que se nombra aquí, o lo tiene apagado.",
  },
  unmocked: (call: string) => ({
    en: `${call}. Add one to the case, under Simulated tools.`,
    es: `${call}. Agrega una al caso, en Herramientas simuladas.`,
  }),
  noSuchTurn: { en: "The conversation ended before that turn.", es: "La conversación terminó antes de ese turno." },
  needsModel: { en: "It needs a model, and none is connected.", es: "Necesita un modelo y no hay ninguno conectado." },
  unjudged: { en: "The model's verdict was unreadable.", es: "No se pudo leer el veredicto del modelo." },
};

/** What can go wrong in a case whatever it expects. */
export const faults = {
  unmocked: { en: "A tool call has no simulated response", es: "Una llamada no tiene respuesta simulada" },
  noCard: {
    en: "The customer should answer a card, but none is waiting",
    es: "El cliente debía responder a una tarjeta, pero no hay ninguna esperando",
  },
  badAnswer: {
    en: "The card does not take the customer's answer",
    es: "La tarjeta no admite la respuesta del cliente",
  },
  handedOff: {
    en: "The agent handed off before the customer's last turn",
    es: "El agente derivó antes del último turno del cliente",
  },
  model: { en: "The model failed", es: "Falló el modelo" },
  unreviewed: { en: "A reply could not be reviewed", es: "No se pudo revisar una respuesta" },
  playedCustomer: { en: "The model plays the customer", es: "El modelo hace de cliente" },
};

/** A reply that came of a provider's failure says nothing about the draft, so it must not pass for one. */
export function providerFault({ events }: Reply): Fault | undefined {
  const event = events.find((one) => one.type === "error" || one.type === "unreviewed");
  return (
    event && { title: event.type === "error" ? faults.model : faults.unreviewed, reason: asWritten(event.message) }
  );
}

export const wordCheck = ({ title, reason }: Fault): Localized =>
  reason ? { en: `${title.en} — ${reason.en}`, es: `${title.es} — ${reason.es}` } : title;
