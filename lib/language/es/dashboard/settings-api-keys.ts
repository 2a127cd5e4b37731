import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsApiKeys: Translation<typeof source.settingsApiKeys> = {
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
};
