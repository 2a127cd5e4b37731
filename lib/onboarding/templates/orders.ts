import { accepts, asksForPerson, says, script } from "@/lib/test-cases/write-case";
import { type Template, whenUnsure } from "./template";

export const orders: Template = (t) => {
  const labels = { order: t("Order number", "Número de pedido"), email: t("Email used to buy", "Correo de la compra") };
  const order = { order: "1042", email: "ana@example.com" };
  const status = t("shipped", "enviado");
  return {
    name: t("Order lookup", "Consulta de pedidos"),
    description: t(
      "Asks for the order number and email, looks the order up in your shop and passes delivery problems to your team.",
      "Pide el número de pedido y el correo, consulta el pedido en tu tienda y pasa los problemas de entrega a tu equipo.",
    ),
    definition: {
      name: t("Orders assistant", "Asistente de pedidos"),
      prompt: t(
        "You help our shop's customers follow their orders.",
        "Ayudas a los clientes de nuestra tienda a seguir sus pedidos.",
      ),
      tools: [
        {
          id: "find_order",
          kind: "http",
          label: t("Look up order", "Consultar pedido"),
          description: t(
            "Returns an order's status, given its number and the email that it was bought with.",
            "Devuelve el estado de un pedido a partir de su número y del correo con el que se compró.",
          ),
          method: "GET",
          url: "",
          parameters: {
            properties: {
              order: { type: "string", title: labels.order },
              email: { type: "string", title: labels.email, format: "email" },
            },
            required: ["order", "email"],
            additionalProperties: false,
          },
          doneMessage: t(
            "Your order's status: {{ results.find_order.status | default: 'not available' }}.",
            "Estado de tu pedido: {{ results.find_order.status | default: 'no disponible' }}.",
          ),
        },
      ],
      instructions: [
        {
          id: "lookup",
          name: t("Track an order", "Seguir un pedido"),
          trigger: "INTENT",
          condition: t("The customer asks where their order is", "El cliente pregunta dónde está su pedido"),
          examples: t(
            ["Where is my order?", "When does my package arrive?"],
            ["¿Dónde está mi pedido?", "¿Cuándo llega mi paquete?"],
          ),
          content: t(
            "Look the order up and give its status in plain words. If it is not found, ask them to check the number and the email.",
            "Consulta el pedido y explica su estado con palabras sencillas. Si no aparece, pide que revise el número y el correo.",
          ),
          tools: ["find_order"],
          action: {
            type: "form",
            message: t("Which order shall I look up?", "¿Qué pedido quieres consultar?"),
            fields: [
              { name: "order", label: labels.order, type: "text", required: true },
              { name: "email", label: labels.email, type: "email", required: true },
            ],
          },
        },
        whenUnsure(t),
      ],
      handoff: {
        reasons: [
          {
            name: t("Delivery problem", "Problema de entrega"),
            when: t("Something arrived damaged, wrong or incomplete", "Algo llegó dañado, equivocado o incompleto"),
          },
        ],
      },
    },
    cases: [
      {
        name: t("Gives an order's status", "Da el estado de un pedido"),
        customer: script(says(t("Where is my order?", "¿Dónde está mi pedido?")), accepts(order)),
        mocks: [{ tool: "find_order", body: { status } }],
        expectations: [
          { type: "tool", tool: "find_order", args: order },
          { type: "text", text: status },
        ],
      },
      {
        name: t("A damaged delivery goes to the team", "Una entrega dañada pasa al equipo"),
        customer: script(says(t("It arrived damaged and incomplete", "Llegó dañado e incompleto"))),
        expectations: [{ type: "handoff" }],
      },
      asksForPerson(t),
    ],
  };
};
