import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsAccount: Translation<typeof source.settingsAccount> = {
  title: "Tu cuenta",
  change: "Cambiar contraseña",
  changeHint: "Se cerrará tu sesión en los demás dispositivos.",
  current: "Contraseña actual",
  changed: "Contraseña cambiada",
};
