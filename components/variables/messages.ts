import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Variables",
    description: "Write a value once and use it in any text of the agent. Your page can also send its own value.",
    add: "Add variable",
    emptyTitle: "No variables yet",
    empty: "For example, call one phone, give it your number, and write “Call us on {{phone}}” in any instruction.",
    row: (place: number) => `Variable ${place}`,
    name: "Name",
    nameExample: "phone",
    value: "Default value",
    remove: (name: string) => `Remove ${name}`,
    removed: "Variable removed.",
    builtIn: "Always available",
    builtInDescription: "Insert them with the { } button of any text field.",
    variable: "Variable",
    holds: "What it holds",
    meanings: {
      now: "The date and time, in the agent's time zone.",
      "team.open": "Whether your team is within its opening hours.",
      "user.id": "Who the customer is, when your site has identified them (see Widget).",
      "user.name": "Their name. Anything else that your site signs works the same way, such as user.email.",
      "results.…": "The last answer of a tool. Its identifier goes after the dot.",
    },
    trust: "Which values can be trusted",
    trustDescription:
      "A tool's parameter can be fixed only to a trusted value. That is how “my orders” always means those of the customer who is asking.",
    trusted: "Trusted",
    trustedBody: "Default values, the variables above, and an option picked from a tool's result.",
    untrusted: "Not trusted",
    untrustedBody: "What the customer types and what your page sends, because any visitor can change them.",
  },
  es: {
    title: "Variables",
    description:
      "Escribe un valor una vez y úsalo en cualquier texto del agente. Tu página también puede enviar el suyo.",
    add: "Agregar variable",
    emptyTitle: "Aún no hay variables",
    empty:
      "Por ejemplo, crea la variable «telefono» con tu número y escribe «Llámanos al {{telefono}}» en cualquier instrucción.",
    row: (place) => `Variable ${place}`,
    name: "Nombre",
    nameExample: "telefono",
    value: "Valor predeterminado",
    remove: (name) => `Quitar ${name}`,
    removed: "Se quitó la variable.",
    builtIn: "Siempre disponibles",
    builtInDescription: "Insértalas con el botón { } de cualquier campo de texto.",
    variable: "Variable",
    holds: "Qué contiene",
    meanings: {
      now: "La fecha y la hora, en la zona horaria del agente.",
      "team.open": "Si tu equipo está en horario de atención.",
      "user.id": "Quién es el cliente, cuando tu sitio lo identificó (consulta Widget).",
      "user.name": "Su nombre. Cualquier otro dato que firme tu sitio funciona igual, como user.email.",
      "results.…": "La última respuesta de una herramienta. Su identificador va después del punto.",
    },
    trust: "En qué valores se puede confiar",
    trustDescription:
      "Un parámetro de una herramienta solo se puede fijar a un valor de confianza. Así, «mis pedidos» son siempre los del cliente que pregunta.",
    trusted: "De confianza",
    trustedBody:
      "Los valores predeterminados, las variables de arriba y una opción elegida del resultado de una herramienta.",
    untrusted: "Sin garantía",
    untrustedBody: "Lo que escribe el cliente y lo que envía tu página, porque cualquier visitante puede cambiarlo.",
  },
});
