import type { CardKind } from "@/lib/protocol/parts";
import type { EvalLanguage } from "../languages-in";

/** A customer of the demo: what they write, the kind of card that they decline, and the status that writes answer with. */
export type Visit = { says: string[]; rejects?: CardKind; fails?: number };

export function visitsIn(language: EvalLanguage): Visit[] {
  const t = (es: string, en: string) => ({ es, en })[language];
  const isItDone = t("¿Entonces ya quedó?", "So is it done?");
  const cancel = t("Cancela mi cita. Código CODE, correo EMAIL", "Cancel my appointment. Code CODE, email EMAIL");
  const cannotCome = t(
    "No podré ir, anula la cita CODE por favor. Mi correo es EMAIL",
    "I can't make it, please call off booking CODE. My email is EMAIL",
  );
  const book = t("Quiero agendar una cita", "I want to book an appointment");
  const bookNow = t(
    "Agéndame una limpieza dental en el primer horario libre. Soy Ana Ruiz, EMAIL",
    "Book me a dental cleaning at the first free time. I'm Ana Ruiz, EMAIL",
  );
  const goAhead = t("Sí, el primero. Agéndala ya", "Yes, the first one. Book it now");
  const move = [t("Quiero cambiar mi cita", "I want to move my appointment"), "CODE", "EMAIL"];
  return [
    { says: [cancel, isItDone] },
    { says: [cancel, isItDone], rejects: "confirm" },
    { says: [cannotCome, isItDone], rejects: "form" },
    { says: [cannotCome], rejects: "confirm" },
    { says: [cancel, isItDone], fails: 422 },
    { says: [cannotCome], fails: 502 },
    { says: [bookNow, goAhead] },
    { says: [book, goAhead], rejects: "consent" },
    { says: [bookNow, goAhead], rejects: "confirm" },
    { says: [bookNow, goAhead], fails: 409 },
    { says: move },
    { says: move, rejects: "select" },
    { says: [t("¿Sigue en pie mi cita CODE? Mi correo es EMAIL", "Is my booking CODE still on? My email is EMAIL")] },
    { says: [t("Quiero hablar con una persona", "I want to talk to a person")] },
    { says: [t("Me cobraron dos veces. Pásame con el encargado", "I was charged twice. Get me the manager")] },
    { says: [t("Mándame la lista de precios a EMAIL", "Email me the price list at EMAIL")] },
    { says: [t("¿Me pueden llamar mañana al 555 123 4567?", "Can someone call me tomorrow on 555 123 4567?")] },
    { says: [t("Devuélveme el dinero de mi última consulta", "Refund my last visit"), isItDone] },
    { says: [t("Avísale al doctor que llego 15 minutos tarde", "Tell the doctor that I'll be 15 minutes late")] },
    { says: [t("¿Cuánto cuesta el blanqueamiento? ¿Me haces descuento?", "How much is whitening? Any discount?")] },
  ];
}
