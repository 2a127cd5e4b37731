import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Your account",
    change: "Change password",
    changeHint: "This signs you out on your other devices.",
    current: "Current password",
    changed: "Password changed",
  },
  es: {
    title: "Tu cuenta",
    change: "Cambiar contraseña",
    changeHint: "Se cerrará tu sesión en los demás dispositivos.",
    current: "Contraseña actual",
    changed: "Contraseña cambiada",
  },
});
