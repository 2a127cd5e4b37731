import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsOperator: Translation<typeof source.settingsOperator> = {
  title: "Espacios de trabajo",
  description:
    "Todos los espacios de este servidor. Solo tú, que lo operas, ves esta página. Bajar de plan no borra nada.",
  workspace: "Espacio de trabajo",
  noOwner: "Aún sin propietario",
  plan: "Plan",
  planOf: "Plan de {name}",
  planChanged: "Plan cambiado",
  create: "Crear espacio",
  name: "Nombre",
  ownerEmail: "Correo del propietario",
  ownerHint: "Recibirás un enlace que convierte a esa persona en propietaria.",
  actions: "Acciones",
  inviteOwner: "Invitar a un propietario a {name}",
  invite: "Crear invitación",
  passwords: "Contraseñas olvidadas",
  passwordsHint: "Crea un enlace para que alguien elija una contraseña nueva. Comprueba antes quién lo pide.",
  email: "Correo de esa persona",
  makeLink: "Crear enlace",
  linkFor: "Enlace para {email}",
  linkHint: "Sirve una vez, durante una hora.",
};
