import type { FieldDefinition } from "@/lib/definition/schema/action";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { Language } from "@/lib/language/languages";
import { describeClinic } from "./clinic";
import { type Intent, intents } from "./examples";

export function demoInstructions(language: Language): DefinitionInput["instructions"] {
  const t = (es: string, en: string) => ({ es, en })[language];
  const on = (intent: Intent, tool: string) => ({
    trigger: "INTENT" as const,
    ...intents[language][intent],
    tools: [tool],
    content: "",
  });
  const email: FieldDefinition = { name: "email", label: t("Correo", "Email"), type: "email", required: true };
  const byCode: FieldDefinition[] = [
    { name: "code", label: t("Código de la cita", "Booking code"), type: "text", required: true },
    email,
  ];
  const useTheCard = t(
    "Usa la herramienta sin preguntar nada antes: la tarjeta pide el código y el correo.",
    "Use the tool without asking anything first: the card asks for the code and the email.",
  );
  const services = describeClinic(language).services.map(({ id, name }) => ({ value: id, label: name }));

  return [
    {
      id: "consent",
      name: t("Pedir consentimiento", "Ask for consent"),
      ...on("book", "book_appointment"),
      content: t(
        "Busca los horarios libres y agenda enseguida, sin preguntar nada antes: las tarjetas piden los datos.",
        "Find the free times and book straight away, without asking anything first: the cards ask for the details.",
      ),
      action: {
        type: "consent",
        remember: true,
        message: t(
          "Para agendar necesitamos guardar tu nombre y tu correo. Solo los usaremos para gestionar tu cita.",
          "To book, we need to keep your name and email. We will use them only to manage your appointment.",
        ),
      },
    },
    {
      id: "slot",
      name: t("Elegir el horario", "Choose a time"),
      ...on("book", "book_appointment"),
      content: t("No enumeres los horarios: la tarjeta los muestra.", "Do not list the times: the card shows them."),
      action: {
        type: "select",
        name: "slot",
        message: t("¿Qué horario te queda mejor?", "Which time suits you best?"),
        options: {
          from: "results.list_slots.slots",
          value: "{{item.start}}",
          label: "{{item.start | datetime}}",
          description: "{{item.start | weekday | capitalize}}",
        },
      },
    },
    {
      id: "details",
      name: t("Pedir los datos", "Ask for the details"),
      ...on("book", "book_appointment"),
      content: t(
        "Si ya dijo su nombre, su correo o el servicio, pásalos a la herramienta para que aparezcan escritos.",
        "If they already gave their name, email or service, pass them to the tool so that they appear filled in.",
      ),
      action: {
        type: "form",
        message: t("¿Para quién es la cita?", "Who is the appointment for?"),
        fields: [
          { name: "name", label: t("Nombre", "Name"), type: "text", required: true },
          email,
          { name: "service", label: t("Servicio", "Service"), type: "select", required: true, options: services },
        ],
      },
    },
    {
      id: "confirm",
      name: t("Confirmar la cita", "Confirm the appointment"),
      ...on("book", "book_appointment"),
      content: t("Cuando quede agendada, dile la fecha y el código.", "Once it is booked, give the date and the code."),
      action: { type: "confirm", message: t("¿Confirmas tu cita?", "Shall I book this appointment?") },
    },
    {
      id: "find",
      name: t("Consultar una cita", "Look up an appointment"),
      ...on("find", "find_appointment"),
      content: useTheCard,
      action: { type: "form", message: t("¿Qué cita buscamos?", "Which appointment shall I look up?"), fields: byCode },
    },
    {
      id: "cancel",
      name: t("Cancelar una cita", "Cancel an appointment"),
      ...on("cancel", "cancel_appointment"),
      content: useTheCard,
      action: { type: "form", message: t("¿Qué cita quieres cancelar?", "Which appointment is it?"), fields: byCode },
    },
    {
      id: "confirm-cancel",
      name: t("Confirmar la cancelación", "Confirm the cancellation"),
      ...on("cancel", "cancel_appointment"),
      content: t("Después, ofrece agendar otra fecha.", "Afterwards, offer to book another date."),
      action: {
        type: "confirm",
        message: t("¿Cancelamos la cita {{code | upcase}}?", "Shall I cancel appointment {{code | upcase}}?"),
      },
    },
    {
      id: "info",
      name: t("Horario", "Opening hours"),
      ...on("info", "clinic_info"),
      content: t("Responde solo con lo que devuelva la herramienta.", "Answer only with what the tool returns."),
    },
  ];
}
