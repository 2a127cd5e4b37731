import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Settings",
    tabs: {
      provider: "Model",
      members: "Members",
      secrets: "Secrets",
      "api-keys": "API keys",
      mcp: "MCP",
      webhooks: "Webhooks",
      data: "Data",
      plan: "Plan",
      notifications: "Notifications",
      account: "Account",
      operator: "Server",
    },
    adminsOnly: "Only an owner or an admin can open this page.",
    operatorOnly: "Only the server's operator can open this page.",
  },
  es: {
    title: "Ajustes",
    tabs: {
      provider: "Modelo",
      members: "Miembros",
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
  },
});
