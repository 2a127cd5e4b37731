import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsAccount: Translation<typeof source.settingsAccount> = {
  title: "Sua conta",
  change: "Alterar senha",
  changeHint: "Isto encerra a sua sessão nos outros dispositivos.",
  current: "Senha atual",
  changed: "Senha alterada",
};
