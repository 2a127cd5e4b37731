import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const ui: Translation<typeof source.ui> = {
  add: "Agregar",
  allSections: "Todas las secciones",
  chooseFile: "Elegir un archivo",
  cancel: "Cancelar",
  close: "Cerrar",
  copy: "Copiar",
  copied: "Copiado",
  copyByHand: "Tu navegador no permitió copiar. El texto está seleccionado para que lo copies.",
  loading: "Cargando…",
  more: "Mostrar más",
  showRest: "Mostrar {count} más",
  noMatches: "Nada coincide. Prueba con menos palabras.",
  notification: "Aviso",
  notifications: "Avisos ('{hotkey}')",
  optional: "opcional",
  required: "Completa este campo.",
  retry: "Reintentar",
  undo: "Deshacer",
  remove: "Quitar {name}",
  problems: "{count, plural, one {1 problema} other {{count} problemas}}",
  sort: {
    handle: "Reordenar {name}",
    role: "reordenable",
    help: "Pulsa Espacio para tomar, las flechas para mover y otra vez Espacio para soltar. Escape cancela.",
    picked: "Tomaste {name}.",
    moved: "{name} está en la posición {place} de {total}.",
    dropped: "Soltaste {name} en la posición {place} de {total}.",
    cancelled: "Cancelado. {name} se queda donde estaba.",
  },
};
