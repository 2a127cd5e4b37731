import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";
import { emails } from "@/lib/language/es/texts/emails";

export const results: Translation<typeof source.results> = {
  title: "Resultados",
  period: "Periodo",
  days: "{count} días",
  compared: "{current}. «Antes» es {previous}.",
  comparedSoFar: "{current}. «Antes» es {previous}, hasta esta misma hora.",
  before: "Antes: {value}",
  emptyTitle: "Aún no hay conversaciones en este periodo",
  empty:
    "Cuando tus clientes escriban al agente publicado, verás aquí a cuántos ayudó solo, cuántos necesitaron a tu equipo y cuánto costó. Tus pruebas no cuentan.",
  figures: {
    ...emails.weekly.figures,
    helped: "Dijeron que les ayudó",
    notHelped: "Dijeron que no les ayudó",
    awaitingTeam: "Sin respuesta del equipo",
  },
  definitions: {
    conversations: "Las que empezaron en estos días. Toca cualquier número para ver sus conversaciones.",
    resolved: "Sin tu equipo, el cliente dijo que le ayudó, o recibió sus respuestas y no dejó nada a medias.",
    handedOff: "El agente la pasó a tu equipo, o alguien del equipo intervino.",
    abandoned: "El cliente se fue a medias, preguntó algo que el agente no supo responder o dijo que no le ayudó.",
    open: "Con algún mensaje en las últimas 24 horas o una aprobación pendiente; al terminar se sumarán a las de arriba.",
    satisfaction: "De los clientes que contestaron la pregunta del final, los que dijeron que les ayudó.",
    records: "Contactos, reservas y pedidos que anotó el agente.",
    firstReply:
      "La mitad de las respuestas tardó menos que esto desde la derivación, contando las horas en que cierras.",
    resolution:
      "La mitad se marcó como resuelta en menos que esto desde la derivación, contando las horas en que cierras.",
    cost: "Una estimación por las respuestas del agente, con los precios que tienes puestos hoy.",
  },
  counts: {
    helped: "{count, plural, one {1 dijo que sí} other {# dijeron que sí}}",
    notHelped: "{count, plural, one {1 dijo que no} other {# dijeron que no}}",
    awaitingTeam:
      "{count, plural, one {1 cliente no recibió respuesta del equipo} other {# clientes no recibieron respuesta del equipo}}",
  },
  noPrices: "Para verlo en dinero, indica cuánto cobra tu proveedor de IA.",
  noModel: "El agente no usó ningún modelo de IA, así que no costó nada.",
  setPrices: "Indicar los precios",
  changePrices: "Cambiar los precios",
  counting:
    "Los días siguen la zona horaria del agente ({zone}). No cuentan las pruebas ni las conversaciones borradas.",
  none: "Ninguna conversación.",
  email: {
    on: "Recibes estos resultados por correo los lunes por la mañana.",
    off: "Desactivaste el correo de los lunes con estos resultados.",
    change: "Cambiar",
    unavailable:
      "Recibirías estos resultados por correo cada lunes, pero este servidor no envía correos. Pide a quien instaló Cauce que los active.",
  },
};
