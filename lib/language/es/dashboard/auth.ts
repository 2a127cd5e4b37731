import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const auth: Translation<typeof source.auth> = {
  language: "Idioma",
  name: "Tu nombre",
  email: "Correo",
  password: "Contraseña",
  newPassword: "Contraseña nueva",
  passwordHint: "Al menos {min} caracteres.",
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
    title: "Únete a {workspace}",
    description: "Te invitaron con el rol «{role}».",
    existing: "{email} ya tiene una cuenta. Inicia sesión con ella para unirte.",
    submit: "Unirme",
  },
  reset: {
    title: "Restablece tu contraseña",
    description: "Te enviaremos un enlace para elegir una nueva.",
    send: "Enviar enlace",
    sent: "Si ese correo tiene una cuenta, el enlace va en camino. Sirve durante una hora.",
    noEmail:
      "Este servidor no envía correos. Pide un enlace a quien lo administra: se crea en Ajustes, Espacio de trabajo, Servidor.",
    ownServer: "Si lo administras tú, detén el servidor, ejecuta esto en su carpeta y vuelve a iniciarlo:",
    ownEmail: "TU_CORREO",
    choose: "Elige una contraseña nueva",
    save: "Guardar contraseña",
    done: "Tu contraseña se cambió.",
  },
};
