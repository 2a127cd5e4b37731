import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const variables: Translation<typeof source.variables> = {
  title: "Variables",
  description:
    "Escribe un valor una vez y úsalo en cualquier texto del agente. Tu página también puede enviar el suyo.",
  add: "Agregar variable",
  emptyTitle: "Aún no hay variables",
  empty:
    "Por ejemplo, crea la variable «telefono» con tu número y escribe «Llámanos al '{{telefono}}'» en cualquier instrucción.",
  row: "Variable {place}",
  name: "Nombre",
  nameExample: "telefono",
  value: "Valor predeterminado",
  remove: "Quitar {name}",
  removed: "Se quitó la variable.",
  builtIn: "Siempre disponibles",
  builtInDescription: "Insértalas con el botón '{ }' de cualquier campo de texto.",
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
};
