import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settings: Translation<typeof source.settings> = {
  title: "Configurações",
  menus: { integrations: "Integrações", workspace: "Espaço de trabalho", personal: "Pessoal" },
  tabs: {
    provider: "Modelo",
    members: "Membros",
    teams: "Equipes",
    secrets: "Segredos",
    "api-keys": "Chaves de API",
    mcp: "MCP",
    webhooks: "Webhooks",
    data: "Dados",
    plan: "Plano",
    notifications: "Notificações",
    account: "Conta",
    operator: "Servidor",
  },
  adminsOnly: "Só um proprietário ou um administrador pode abrir esta página.",
  operatorOnly: "Só o operador do servidor pode abrir esta página.",
};
