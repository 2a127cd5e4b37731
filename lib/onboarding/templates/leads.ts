import { accepts, asksForPerson, rejects, says, script } from "@/lib/test-cases/write-case";
import { type Template, whenUnsure } from "./template";

export const leads: Template = (t) => {
  const labels = {
    name: t("Name", "Nombre"),
    email: t("Email", "Correo"),
    need: t("What do you need?", "¿Qué necesitas?"),
  };
  const wantsContact = {
    trigger: "INTENT" as const,
    condition: t(
      "The customer wants a quote or to be contacted",
      "El cliente quiere una cotización o que lo contacten",
    ),
    tools: ["save_lead"],
  };
  const wantsQuote = says(t("I would like a quote", "Quiero una cotización"));
  const lead = { name: "Ana", email: "ana@example.com" };
  return {
    name: t("Lead capture", "Captación de clientes"),
    description: t(
      "Asks for consent, collects contact details in a form and sends them to an address of yours, such as your CRM's.",
      "Pide el consentimiento, recoge los datos de contacto en un formulario y los envía a una dirección tuya, como la de tu CRM.",
    ),
    definition: {
      name: t("Sales assistant", "Asistente de ventas"),
      prompt: t(
        "You talk with people who are considering buying from us. Find out what they need and, once they are interested, offer to have the team contact them. Never promise a price or a date.",
        "Hablas con personas que están pensando en comprarnos. Averigua qué necesitan y, cuando muestren interés, ofrece que el equipo las contacte. Nunca prometas precios ni fechas.",
      ),
      tools: [
        {
          id: "save_lead",
          kind: "http",
          label: t("Send contact details", "Enviar datos de contacto"),
          description: t(
            "Sends a person's contact details to the sales team.",
            "Envía los datos de contacto de una persona al equipo de ventas.",
          ),
          method: "POST",
          url: "",
          parameters: {
            properties: {
              name: { type: "string", title: labels.name },
              email: { type: "string", title: labels.email, format: "email" },
              need: { type: "string", title: labels.need },
            },
            required: ["name", "email"],
            additionalProperties: false,
          },
          doneMessage: t("Thank you! The team will write to you soon.", "¡Gracias! El equipo te escribirá pronto."),
        },
      ],
      instructions: [
        {
          id: "consent",
          name: t("Ask for a quote", "Pedir una cotización"),
          ...wantsContact,
          examples: t(
            ["I would like a quote", "Can someone contact me?"],
            ["Quiero una cotización", "¿Me pueden contactar?"],
          ),
          content: t("Offer to send their details to the team.", "Ofrece enviar sus datos al equipo."),
          action: {
            type: "consent",
            remember: true,
            message: t(
              "We will use your details only to contact you about this request.",
              "Usaremos tus datos solo para contactarte sobre esta solicitud.",
            ),
          },
        },
        {
          id: "details",
          name: t("Contact details", "Datos de contacto"),
          ...wantsContact,
          content: t(
            "Fill in whatever the customer has already told you.",
            "Completa lo que el cliente ya te haya dicho.",
          ),
          action: {
            type: "form",
            message: t("How can we reach you?", "¿Cómo te contactamos?"),
            fields: [
              { name: "name", label: labels.name, type: "text", required: true },
              { name: "email", label: labels.email, type: "email", required: true },
              { name: "need", label: labels.need, type: "textarea" },
            ],
          },
        },
        whenUnsure(t),
      ],
    },
    cases: [
      {
        name: t("Sends the details after consent", "Envía los datos tras el consentimiento"),
        customer: script(wantsQuote, accepts(), accepts(lead)),
        mocks: [{ tool: "save_lead" }],
        expectations: [
          { type: "card", kind: "consent", turn: 1 },
          { type: "tool", tool: "save_lead", args: lead },
        ],
      },
      {
        name: t("Sends nothing without consent", "No envía nada sin consentimiento"),
        customer: script(wantsQuote, rejects),
        expectations: [{ type: "tool", tool: "save_lead", not: true }],
      },
      asksForPerson(t),
    ],
  };
};
