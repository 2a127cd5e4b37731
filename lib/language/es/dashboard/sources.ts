import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const sources: Translation<typeof source.sources> = {
  title: "Sitios web",
  intro: "El agente lee las páginas y los PDF de tu sitio, y cada semana mira si han cambiado.",
  add: {
    first: "Agregar tu sitio",
    another: "Agregar otro sitio",
    url: "Dirección del sitio",
    example: "mitienda.com",
    hint: "Se leen hasta {max} páginas. Después puedes subir ese máximo.",
    action: "Leer el sitio",
  },
  live: {
    label: "Publicar sus cambios automáticamente",
    on: "Con el agente publicado, tus clientes reciben cada precio o texto nuevo en cuanto se lee.",
    off: "Tus clientes reciben los precios y textos anteriores hasta que revises los cambios y los publiques.",
  },
  progress: {
    waiting: "Empezando…",
    reading: "Leyendo páginas: {done, number} de {total, number}",
    indexing: "Guardando páginas: {done, number} de {total, number}",
  },
  counts: {
    pages: "{count, plural, one {1 página} other {# páginas}}",
    unread: "{count, plural, one {1 sin leer} other {# sin leer}}",
    changed: "{count, plural, one {1 página cambiada} other {# páginas cambiadas}}",
    added: "{count, plural, one {1 página nueva} other {# páginas nuevas}}",
    removed: "{count, plural, one {1 página quitada} other {# páginas quitadas}}",
  },
  noChanges: "sin cambios",
  syncedAt: "Última lectura: {date}",
  nextSyncAt: "Próxima: {date}",
  sync: "Actualizar ahora",
  failed: "No se pudo leer el sitio",
  kept: "El agente conserva lo que ya sabía.",
  pages: {
    action: "Páginas",
    title: "Páginas de {site}",
    read: "Leídas ({count, number})",
    unread: "Sin leer ({count, number})",
    leftOut: "Excluidas ({count, number})",
    leaveOut: { action: "Excluir", label: "Excluir {title}" },
    putBack: { action: "Incluir", label: "Incluir {title}" },
    hint: "Excluye lo que el agente no deba repetir, como una oferta antigua. No volverá al actualizar.",
    changes: {
      added: "Nueva",
      changed: "Cambiada",
      removed: "Quitada",
    },
  },
  settings: {
    action: "Opciones",
    weekly: "Buscar cambios cada semana",
    maxPages: "Máximo de páginas",
    maxPagesHint: "Se aplica desde la próxima actualización. Bajarlo no quita ninguna página.",
    save: "Guardar",
  },
  publish: {
    pending: "Tus clientes aún no tienen estos cambios",
    review: "Revisar y publicar",
    title: "¿Publicar los cambios del sitio?",
    body: "Tus clientes reciben estas páginas ahora. No se publica nada más.",
    action: "Publicar los cambios",
    done: "Publicado como versión {version}.",
  },
  remove: {
    label: "Quitar {site}",
    title: "¿Quitar {site}?",
    body: "Ya no se buscarán cambios en este sitio. Tus clientes dejarán de recibir sus páginas cuando publiques.",
    action: "Quitar",
  },
};
