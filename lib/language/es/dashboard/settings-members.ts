import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsMembers: Translation<typeof source.settingsMembers> = {
  workspace: {
    title: "Espacio de trabajo",
    rename: "Cambiar nombre",
    name: "Nombre del espacio",
    save: "Guardar",
  },
  title: "Miembros",
  description: "Las personas que pueden entrar a este espacio de trabajo. Solo se entra con invitación.",
  person: "Persona",
  you: "Tú",
  email: "Correo",
  role: "Rol",
  roleOf: "Rol de {name}",
  roleChanged: "Rol cambiado",
  abilities: {
    teammate: "Atiende a los clientes. No puede configurar nada.",
    admin: "Además configura agentes y ajustes, e invita a otras personas.",
    owner: "Además agrega, cambia y quita propietarios.",
  },
  stepDown: "Cambiar tu propio rol",
  stepDownHint: "Perderás permisos de inmediato y solo otra persona podrá devolvértelos.",
  remove: "Quitar",
  removeHint:
    "Perderá el acceso de inmediato y se retirarán las invitaciones que envió. Las claves de API que creó dejarán de funcionar: reemplaza antes las que use algún programa.",
  invite: "Invitar a alguien",
  send: "Crear invitación",
  link: "Enlace de invitación",
  linkHint: "Sirve una vez, durante 7 días. Quien lo abra podrá entrar, así que compártelo solo con esa persona.",
  delivery: {
    sent: "Enviamos el enlace a {email}.",
    failed: "No se pudo enviar el correo. Copia el enlace y envíaselo tú a {email}.",
    off: "Copia el enlace y envíaselo a {email}.",
  },
  pending: "Invitaciones pendientes",
  expires: "Vence",
  actions: "Acciones",
  showLink: "Ver el enlace de {email}",
  withdraw: "Retirar",
  withdrawHint: "El enlace dejará de funcionar. Podrás volver a invitar a esa persona.",
};
