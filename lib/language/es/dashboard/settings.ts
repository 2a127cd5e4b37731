import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settings: Translation<typeof source.settings> = {
  title: "Ajustes",
  menus: { integrations: "Integraciones", workspace: "Espacio de trabajo", personal: "Personal" },
  tabs: {
    provider: "Modelo",
    members: "Miembros",
    teams: "Equipos",
    secrets: "Secretos",
    "api-keys": "Claves de API",
    mcp: "MCP",
    webhooks: "Webhooks",
    data: "Datos",
    plan: "Plan",
    notifications: "Notificaciones",
    account: "Cuenta",
    operator: "Servidor",
  },
  adminsOnly: "Solo un propietario o un administrador puede abrir esta página.",
  operatorOnly: "Solo el operador del servidor puede abrir esta página.",
};
