import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const agents: Translation<typeof source.agents> = {
  brokenRoutes: "Rutas que dejarían de funcionar",
  title: "Agentes",
  description: "Cada agente conversa con los clientes de un sitio, según sus propias instrucciones.",
  new: "Nuevo agente",
  untitled: "Sin nombre",
  emptyTitle: "Crea tu primer agente",
  empty:
    "Por ejemplo, uno que responda preguntas frecuentes, tome los datos de un cliente o consulte un pedido. Nadie lo ve hasta que lo publiques.",
  edited: "Editado el {when}",
  actions: "Acciones de {name}",
  state: {
    draft: "Sin publicar",
    live: "Publicado v{version}",
    changed: "v{version} · cambios sin publicar",
  },
  create: {
    description: "Puedes cambiar todo esto después.",
    name: "Nombre",
    language: "Idioma en que habla",
    template: "Punto de partida",
    submit: "Crear agente",
  },
  delete: {
    action: "Eliminar agente",
    title: "¿Eliminar «{name}»?",
    body: "Se elimina todo: sus instrucciones, herramientas, versiones publicadas, solicitudes y todas sus conversaciones. Su chat deja de funcionar en tu sitio. No se puede deshacer.",
    confirm: "Eliminar todo",
    done: "Se eliminó «{name}».",
  },
};
