import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const versions: Translation<typeof source.versions> = {
  title: "Versiones publicadas",
  description: "Cada vez que publicas se guarda una copia. Para volver a una, restáurala y publica de nuevo.",
  emptyTitle: "Todavía no hay nada publicado",
  empty:
    "Pulsa Publicar y aquí aparecerá la versión 1. Con una nota como «Precios de verano» sabrás después para qué fue cada una.",
  version: "Versión {version}",
  live: "En uso",
  changes: "Ver cambios",
  changesOf: "Ver cambios de la versión {version}",
  override: {
    title:
      "{count, plural, one {Se publicó sin pasar un caso crítico} other {Se publicó sin pasar {count} casos críticos}}",
    failed: "falló",
    untested: "sin probar",
    reason: "Motivo: {reason}",
  },
  copy: {
    title: "Hacer una copia",
    description:
      "Guarda el borrador en un archivo o crea otro agente a partir de él. Para cargar un archivo, pulsa Importar en la página Agentes.",
  },
  compare: {
    action: "Comparar",
    title: "Comparar versiones",
    from: "Antes",
    to: "Después",
    draft: "Borrador actual",
    empty: "Un agente vacío",
  },
  restore: {
    action: "Restaurar",
    label: "Restaurar la versión {version}",
    title: "¿Restaurar la versión {version}?",
    body: "Reemplaza todo el borrador, y se pierden los cambios que nunca se publicaron. Tus clientes no notan nada hasta que publiques.",
    changes: "Qué cambia en el borrador",
    done: "El borrador ahora es una copia de la versión {version}.",
  },
};
