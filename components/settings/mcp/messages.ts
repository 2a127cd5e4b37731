import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Connect an assistant",
    description:
      "Through MCP, an AI assistant that you already use can configure this workspace's agents, test them and read their log. Its edits go to the draft.",
    client: "1. Choose your assistant",
    other: "Other",
    key: "2. Give it a key",
    keyHint: "An existing key works too. You can revoke either under API keys.",
    createKey: "Create key",
    keyReady: "The key is in the text below. Copy it now: it will not be shown again.",
    yourKey: "YOUR_KEY",
    run: "3. Run this in a terminal",
    addTo: (file: string) => `3. Add this to ${file}`,
    needsNode: "It connects through the mcp-remote bridge, which needs Node.js installed.",
    thenAsk: 'Restart the assistant and ask it: "List my Cauce agents".',
    address: "3. Add this server (streamable HTTP)",
    header: "4. Have it send this header",
    noOAuth: "Assistants that only sign in with OAuth cannot connect.",
    caution:
      "With the key, the assistant acts as an admin: it can read what customers wrote, and publish. Keep it asking for your approval before it uses a tool that changes something.",
  },
  es: {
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
    addTo: (file) => `3. Agrega esto a ${file}`,
    needsNode: "Se conecta mediante el puente mcp-remote, que necesita tener Node.js instalado.",
    thenAsk: "Reinicia el asistente y pídele: «Lista mis agentes de Cauce».",
    address: "3. Agrega este servidor (streamable HTTP)",
    header: "4. Haz que envíe esta cabecera",
    noOAuth: "Los asistentes que solo inician sesión con OAuth no pueden conectarse.",
    caution:
      "Con la clave, el asistente actúa como un administrador: puede leer lo que escribieron tus clientes y publicar. Deja que te pida permiso antes de usar una herramienta que cambie algo.",
  },
});
