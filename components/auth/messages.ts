import { defineMessages } from "@/components/i18n/define-messages";
import { PASSWORD_LENGTH } from "@/lib/workspaces/fields";

export const roleNames = defineMessages({
  en: { owner: "Owner", admin: "Admin", teammate: "Teammate" },
  es: { owner: "Propietario", admin: "Administrador", teammate: "Equipo" },
});

export const messages = defineMessages({
  en: {
    language: "Language",
    name: "Your name",
    email: "Email",
    password: "Password",
    newPassword: "New password",
    passwordHint: `At least ${PASSWORD_LENGTH.min} characters.`,
    signIn: "Sign in",
    backToSignIn: "Back to sign in",
    forgot: "Forgot your password?",
    invitationOnly: "No account? Ask an admin of your workspace to invite you.",
    noOwner: "This server has no owner yet. Open the link that it printed in the terminal when it started.",
    setup: {
      title: "Welcome to Cauce",
      description: "Create the first account. It will own your workspace and run this server.",
      workspace: "Name of your business",
      submit: "Create account",
    },
    invite: {
      loading: "Invitation",
      title: (workspace: string) => `Join ${workspace}`,
      description: (role: string) => `You are invited with the role “${role}”.`,
      existing: (email: string) => `${email} already has an account. Sign in with it to join.`,
      submit: "Join",
    },
    reset: {
      title: "Reset your password",
      description: "We will email you a link to choose a new one.",
      send: "Send link",
      sent: "If that address has an account, a link is on its way. It works for an hour.",
      noEmail: "This server does not send email. Ask whoever runs it for a link: they make it in Settings, Server.",
      choose: "Choose a new password",
      save: "Save password",
      done: "Your password has been changed.",
    },
  },
  es: {
    language: "Idioma",
    name: "Tu nombre",
    email: "Correo",
    password: "Contraseña",
    newPassword: "Contraseña nueva",
    passwordHint: `Al menos ${PASSWORD_LENGTH.min} caracteres.`,
    signIn: "Iniciar sesión",
    backToSignIn: "Volver a iniciar sesión",
    forgot: "¿Olvidaste tu contraseña?",
    invitationOnly: "¿No tienes cuenta? Pide una invitación a un administrador de tu espacio de trabajo.",
    noOwner: "Este servidor aún no tiene propietario. Abre el enlace que mostró en la terminal al arrancar.",
    setup: {
      title: "Te damos la bienvenida a Cauce",
      description: "Crea la primera cuenta. Con ella administrarás tu espacio de trabajo y este servidor.",
      workspace: "Nombre de tu negocio",
      submit: "Crear cuenta",
    },
    invite: {
      loading: "Invitación",
      title: (workspace) => `Únete a ${workspace}`,
      description: (role) => `Te invitaron con el rol «${role}».`,
      existing: (email) => `${email} ya tiene una cuenta. Inicia sesión con ella para unirte.`,
      submit: "Unirme",
    },
    reset: {
      title: "Restablece tu contraseña",
      description: "Te enviaremos un enlace para elegir una nueva.",
      send: "Enviar enlace",
      sent: "Si ese correo tiene una cuenta, el enlace va en camino. Sirve durante una hora.",
      noEmail: "Este servidor no envía correos. Pide un enlace a quien lo administra: se crea en Ajustes, Servidor.",
      choose: "Elige una contraseña nueva",
      save: "Guardar contraseña",
      done: "Tu contraseña se cambió.",
    },
  },
});
