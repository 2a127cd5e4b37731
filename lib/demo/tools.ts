import type { Tool } from "@/lib/definition/schema/tool";
import { type Demo, serviceIds } from "./clinic";

export const demoApi = (origin: string) => `${origin}/api/demo/`;

export function demoTools(demo: Demo, origin: string): Tool[] {
  const t = demo.tools;
  const api = demoApi(origin);
  const when = (tool: string) => `{{results.${tool}.slot | weekday}}, {{results.${tool}.slot | datetime}}`;
  const none: Tool["parameters"] = { type: "object", properties: {} };
  const email = { type: "string", title: t.email };
  const slot = { type: "string", title: t.slot };
  const byCode: Tool["parameters"] = {
    type: "object",
    properties: { code: { type: "string", title: t.code }, email },
    required: ["code", "email"],
  };
  return [
    {
      id: "list_slots",
      kind: "http",
      label: t.slotsLabel,
      description: t.slotsDescription,
      method: "GET",
      url: `${api}slots`,
      parameters: none,
    },
    {
      id: "book_appointment",
      kind: "http",
      label: t.bookLabel,
      description: t.bookDescription,
      method: "POST",
      url: `${api}bookings`,
      parameters: {
        type: "object",
        properties: {
          slot,
          service: { type: "string", title: t.service, enum: [...serviceIds] },
          name: { type: "string", title: t.name },
          email,
        },
        required: ["slot", "service", "name", "email"],
      },
      doneMessage: t.booked(when("book_appointment")),
    },
    {
      id: "find_appointment",
      kind: "http",
      label: t.findLabel,
      description: t.findDescription,
      method: "GET",
      url: `${api}bookings/{{code}}`,
      parameters: byCode,
      doneMessage: t.found(when("find_appointment")),
    },
    {
      id: "cancel_appointment",
      kind: "http",
      label: t.cancelLabel,
      description: t.cancelDescription,
      method: "POST",
      url: `${api}bookings/{{code}}/cancel`,
      parameters: byCode,
      doneMessage: t.cancelled(when("cancel_appointment")),
    },
    {
      id: "verify_booking",
      kind: "http",
      label: t.verifyLabel,
      description: t.verifyDescription,
      method: "GET",
      url: `${api}bookings/{{code}}`,
      parameters: byCode,
      procedureOnly: true,
    },
    {
      id: "move_appointment",
      kind: "http",
      label: t.moveLabel,
      description: t.moveDescription,
      method: "POST",
      url: `${api}bookings/{{code}}/move`,
      parameters: { ...byCode, properties: { ...byCode.properties, slot }, required: ["code", "email", "slot"] },
      bind: { code: "{{booking.code}}", email: "{{booking.email}}" },
      procedureOnly: true,
    },
    {
      id: "clinic_info",
      kind: "http",
      label: t.infoLabel,
      description: t.infoDescription,
      method: "GET",
      url: `${api}clinic`,
      headers: { "Accept-Language": demo.language },
      parameters: none,
      doneMessage: "{{results.clinic_info.hours}}.",
    },
  ];
}
