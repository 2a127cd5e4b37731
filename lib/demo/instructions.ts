import type { FieldDefinition } from "@/lib/definition/schema/action";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import { type Demo, describeClinic } from "./clinic";

export function demoInstructions(demo: Demo): DefinitionInput["instructions"] {
  const t = demo.instructions;
  const on = (intent: keyof Demo["intents"], tool: string) => ({
    trigger: "INTENT" as const,
    ...demo.intents[intent],
    tools: [tool],
    content: "",
  });
  const email: FieldDefinition = { name: "email", label: t.email, type: "email", required: true };
  const byCode: FieldDefinition[] = [{ name: "code", label: t.code, type: "text", required: true }, email];
  const services = describeClinic(demo).services.map(({ id, name }) => ({ value: id, label: name }));

  return [
    {
      id: "consent",
      name: t.consentName,
      ...on("book", "book_appointment"),
      content: t.consent,
      action: {
        type: "consent",
        remember: true,
        message: t.consentCard,
      },
    },
    {
      id: "slot",
      name: t.slotName,
      ...on("book", "book_appointment"),
      content: t.slot,
      action: {
        type: "select",
        name: "slot",
        message: t.slotCard,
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
      name: t.detailsName,
      ...on("book", "book_appointment"),
      content: t.details,
      action: {
        type: "form",
        message: t.detailsCard,
        fields: [
          { name: "name", label: t.name, type: "text", required: true },
          email,
          { name: "service", label: t.service, type: "select", required: true, options: services },
        ],
      },
    },
    {
      id: "confirm",
      name: t.confirmName,
      ...on("book", "book_appointment"),
      content: t.confirm,
      action: { type: "confirm", message: t.confirmCard },
    },
    {
      id: "find",
      name: t.findName,
      ...on("find", "find_appointment"),
      content: t.useTheCard,
      action: { type: "form", message: t.findCard, fields: byCode },
    },
    {
      id: "cancel",
      name: t.cancelName,
      ...on("cancel", "cancel_appointment"),
      content: t.useTheCard,
      action: { type: "form", message: t.cancelCard, fields: byCode },
    },
    {
      id: "confirm-cancel",
      name: t.confirmCancelName,
      ...on("cancel", "cancel_appointment"),
      content: t.confirmCancel,
      action: {
        type: "confirm",
        message: t.confirmCancelCard,
      },
    },
    {
      id: "info",
      name: t.infoName,
      ...on("info", "clinic_info"),
      content: t.info,
    },
  ];
}
