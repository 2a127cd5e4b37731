import type { Tool } from "@/lib/definition/schema/tool";
import type { Language } from "@/lib/language/languages";
import { serviceIds } from "./clinic";

export const demoApi = (origin: string) => `${origin}/api/demo/`;

export function demoTools(language: Language, origin: string): Tool[] {
  const t = (es: string, en: string) => ({ es, en })[language];
  const api = demoApi(origin);
  const when = (tool: string) => `{{results.${tool}.slot | weekday}}, {{results.${tool}.slot | datetime}}`;
  const none: Tool["parameters"] = { type: "object", properties: {} };
  const email = { type: "string", title: t("Correo", "Email") };
  const slot = { type: "string", title: t("Fecha y hora", "Date and time") };
  const byCode: Tool["parameters"] = {
    type: "object",
    properties: { code: { type: "string", title: t("Código de la cita", "Booking code") }, email },
    required: ["code", "email"],
  };
  return [
    {
      id: "list_slots",
      kind: "http",
      label: t("Buscar horarios libres", "Find free times"),
      description: t("Los próximos horarios libres, en la hora de la clínica.", "The next free times, in clinic time."),
      method: "GET",
      url: `${api}slots`,
      parameters: none,
    },
    {
      id: "book_appointment",
      kind: "http",
      label: t("Agendar una cita", "Book an appointment"),
      description: t("Agenda una cita y devuelve su código.", "Books an appointment and returns its code."),
      method: "POST",
      url: `${api}bookings`,
      parameters: {
        type: "object",
        properties: {
          slot,
          service: { type: "string", title: t("Servicio", "Service"), enum: [...serviceIds] },
          name: { type: "string", title: t("Nombre", "Name") },
          email,
        },
        required: ["slot", "service", "name", "email"],
      },
      doneMessage: t(
        `¡Listo! Te esperamos el ${when("book_appointment")}. Tu código es **{{results.book_appointment.code}}**; guárdalo para consultar o cancelar la cita.`,
        `All set! See you on ${when("book_appointment")}. Your code is **{{results.book_appointment.code}}**; keep it to look up or cancel the appointment.`,
      ),
    },
    {
      id: "find_appointment",
      kind: "http",
      label: t("Consultar mi cita", "Look up my appointment"),
      description: t("La fecha y el estado de una cita.", "The date and status of an appointment."),
      method: "GET",
      url: `${api}bookings/{{code}}`,
      parameters: byCode,
      doneMessage: t(
        `Tu cita del ${when("find_appointment")} está **{{results.find_appointment.statusText.es}}**.`,
        `Your appointment on ${when("find_appointment")} is **{{results.find_appointment.statusText.en}}**.`,
      ),
    },
    {
      id: "cancel_appointment",
      kind: "http",
      label: t("Cancelar mi cita", "Cancel my appointment"),
      description: t("Cancela una cita y libera su horario.", "Cancels an appointment and frees its time."),
      method: "POST",
      url: `${api}bookings/{{code}}/cancel`,
      parameters: byCode,
      doneMessage: t(
        `Tu cita del ${when("cancel_appointment")} quedó cancelada.`,
        `Your appointment on ${when("cancel_appointment")} is cancelled.`,
      ),
    },
    {
      id: "verify_booking",
      kind: "http",
      label: t("Comprobar la cita", "Check the booking"),
      description: t("La cita que tiene ese código y ese correo.", "The booking with that code and email."),
      method: "GET",
      url: `${api}bookings/{{code}}`,
      parameters: byCode,
      procedureOnly: true,
    },
    {
      id: "move_appointment",
      kind: "http",
      label: t("Cambiar la cita", "Move the appointment"),
      description: t(
        "Pasa la cita ya comprobada a otro horario.",
        "Moves the booking that was checked to another time.",
      ),
      method: "POST",
      url: `${api}bookings/{{code}}/move`,
      parameters: { ...byCode, properties: { ...byCode.properties, slot }, required: ["code", "email", "slot"] },
      bind: { code: "{{booking.code}}", email: "{{booking.email}}" },
      procedureOnly: true,
    },
    {
      id: "clinic_info",
      kind: "http",
      label: t("Ver el horario", "See opening hours"),
      description: t("El horario de atención y los servicios.", "Opening hours and services."),
      method: "GET",
      url: `${api}clinic`,
      headers: { "Accept-Language": language },
      parameters: none,
      doneMessage: "{{results.clinic_info.hours}}.",
    },
  ];
}
