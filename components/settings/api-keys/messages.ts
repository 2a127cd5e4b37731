import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "API keys",
    description:
      "A key lets another program work in this workspace. It belongs to whoever creates it, can never do more than they can, and stops working when they leave.",
    create: "Create key",
    name: "Name",
    nameHint: "Name it after the program that will use it.",
    example: "Online shop",
    key: "Key",
    role: "Role",
    abilities: {
      admin: "Configures agents and settings, and reads and answers conversations.",
      teammate: "Only reads and answers conversations.",
    },
    owner: "Belongs to",
    operator: "The server's operator",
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
      "Con una clave, otro programa puede trabajar en este espacio. Es de quien la crea, nunca puede más que esa persona y deja de funcionar cuando se va.",
    create: "Crear clave",
    name: "Nombre",
    nameHint: "Ponle el nombre del programa que la usará.",
    example: "Tienda en línea",
    key: "Clave",
    role: "Rol",
    abilities: {
      admin: "Configura agentes y ajustes, y lee y responde conversaciones.",
      teammate: "Solo lee y responde conversaciones.",
    },
    owner: "Pertenece a",
    operator: "El operador del servidor",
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
