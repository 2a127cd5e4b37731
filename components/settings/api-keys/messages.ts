import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "API keys",
    description: "A key lets another program configure this workspace and read its conversations, as an admin would.",
    create: "Create key",
    name: "Name",
    nameHint: "Name it after the program that will use it.",
    example: "Online shop",
    key: "Key",
    created: "Created",
    lastUsed: "Last used",
    never: "Never",
    once: "Copy the key now. It will not be shown again.",
    revoke: "Revoke",
    consequence: "Programs that use this key will stop working at once. This cannot be undone.",
    empty: "No keys yet",
    emptyHint:
      "You need one only to connect another system, such as a shop that keeps an agent up to date. The widget needs none.",
  },
  es: {
    title: "Claves de API",
    description:
      "Con una clave, otro programa puede configurar este espacio y leer sus conversaciones, como un administrador.",
    create: "Crear clave",
    name: "Nombre",
    nameHint: "Ponle el nombre del programa que la usará.",
    example: "Tienda en línea",
    key: "Clave",
    created: "Creada",
    lastUsed: "Último uso",
    never: "Nunca",
    once: "Copia la clave ahora. No se volverá a mostrar.",
    revoke: "Revocar",
    consequence: "Los programas que usan esta clave dejarán de funcionar de inmediato. No se puede deshacer.",
    empty: "Aún no hay claves",
    emptyHint:
      "Solo necesitas una para conectar otro sistema, como una tienda que mantiene al día a un agente. El widget no la necesita.",
  },
});
