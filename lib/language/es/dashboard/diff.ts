import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const diff: Translation<typeof source.diff> = {
  none: "No hay diferencias.",
  statuses: {
    added: "Se agregó",
    removed: "Se quitó",
    changed: "Cambió",
    moved: "Cambió de orden",
  },
  settings: "General",
  priority: "Prioridad",
  place: "Del lugar {from} al {to}",
  more: "{count} palabras más",
  was: "Antes:",
  now: "Ahora:",
  on: "Activado",
  missing: "ya no existe",
  deletedAgent: "Uno que se eliminó",
  site: "Sitio web",
  morePages: "{count, plural, one {1 página más} other {# páginas más}}",
  untitledDocument: "Documento",
  content: "{characters} caracteres, guardado el {date}",
  seconds: "{count} s",
  rules: "Otras reglas",
};
