import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsSecrets: Translation<typeof source.settingsSecrets> = {
  title: "Secretos",
  description:
    "Contraseñas y tokens que necesitan las herramientas. Se guardan cifrados, solo viajan a las direcciones que indiques y no se vuelven a mostrar.",
  add: "Agregar secreto",
  change: "Cambiar {name}",
  changeHint: "Para cambiar las direcciones, escribe también el valor otra vez.",
  save: "Guardar secreto",
  name: "Nombre",
  nameHint: "Letras, números y guiones bajos.",
  value: "Valor",
  origins: "Se puede enviar a",
  originsHint: "Una dirección por línea. Una herramienta que llame a otra no podrá usar este secreto.",
  example: "https://api.ejemplo.com",
  actions: "Acciones",
  delete: "Eliminar",
  usedBy: "Lo usan",
  live: "{agent} (publicado)",
  draft: "{agent} (borrador)",
  inUse:
    "Lo usan herramientas de estos agentes, que dejarán de funcionar de inmediato: {agents}. No se puede deshacer.",
  unused: "Ningún agente lo usa. No se puede deshacer.",
  empty: "Aún no hay secretos",
  emptyHint:
    "Por ejemplo, guarda el token de tu sistema de citas como TOKEN_CITAS y escribe '{{secrets.TOKEN_CITAS}}' en un encabezado de la herramienta.",
};
