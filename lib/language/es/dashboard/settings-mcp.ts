import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsMcp: Translation<typeof source.settingsMcp> = {
  title: "Conecta un asistente",
  description:
    "Por MCP, un asistente de IA que ya uses puede configurar los agentes de este espacio, probarlos y leer su registro. Sus cambios van al borrador.",
  client: "1. Elige tu asistente",
  other: "Otro",
  key: "2. Dale una clave",
  keyHint: "También sirve una que ya tengas. Puedes revocarlas en Claves de API.",
  createKey: "Crear clave",
  keyReady: "La clave ya está en el texto de abajo. Cópialo ahora: no se volverá a mostrar.",
  yourKey: "TU_CLAVE",
  run: "3. Ejecuta esto en una terminal",
  addTo: "3. Agrega esto a {file}",
  needsNode: "Se conecta mediante el puente mcp-remote, que necesita tener Node.js instalado.",
  thenAsk: "Reinicia el asistente y pídele: «Lista mis agentes de Cauce».",
  address: "3. Agrega este servidor (streamable HTTP)",
  header: "4. Haz que envíe esta cabecera",
  noOAuth: "Los asistentes que solo inician sesión con OAuth no pueden conectarse.",
  caution:
    "Con la clave, el asistente actúa como un administrador: puede leer lo que escribieron tus clientes y publicar. Deja que te pida permiso antes de usar una herramienta que cambie algo.",
};
