import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Published versions",
    description: "Each time you publish, a copy is kept. To go back to one, restore it and publish again.",
    emptyTitle: "Nothing is published yet",
    empty:
      "Press Publish and version 1 appears here. Add a note such as “New summer prices” and you will know later what each one was for.",
    version: (version: number) => `Version ${version}`,
    live: "Live",
    changes: "See changes",
    changesOf: (version: number) => `See changes in version ${version}`,
    override: {
      title: (count: number) =>
        `Published without passing ${count === 1 ? "a critical case" : `${count} critical cases`}`,
      failed: "failed",
      untested: "not run",
      reason: (reason: string) => `Reason: ${reason}`,
    },
    copy: {
      title: "Make a copy",
      description:
        "Save the draft as a file, or start another agent from it. To bring a file back, press Import on the Agents page.",
    },
    compare: {
      action: "Compare",
      title: "Compare versions",
      from: "Before",
      to: "After",
      draft: "Current draft",
      empty: "An empty agent",
    },
    restore: {
      action: "Restore",
      label: (version: number) => `Restore version ${version}`,
      title: (version: number) => `Restore version ${version}?`,
      body: "It replaces the whole draft, and changes that were never published are lost. Customers notice nothing until you publish.",
      changes: "What changes in the draft",
      done: (version: number) => `The draft is now a copy of version ${version}.`,
    },
  },
  es: {
    title: "Versiones publicadas",
    description: "Cada vez que publicas se guarda una copia. Para volver a una, restáurala y publica de nuevo.",
    emptyTitle: "Todavía no hay nada publicado",
    empty:
      "Pulsa Publicar y aquí aparecerá la versión 1. Con una nota como «Precios de verano» sabrás después para qué fue cada una.",
    version: (version) => `Versión ${version}`,
    live: "En uso",
    changes: "Ver cambios",
    changesOf: (version) => `Ver cambios de la versión ${version}`,
    override: {
      title: (count) => `Se publicó sin pasar ${count === 1 ? "un caso crítico" : `${count} casos críticos`}`,
      failed: "falló",
      untested: "sin probar",
      reason: (reason) => `Motivo: ${reason}`,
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
      label: (version) => `Restaurar la versión ${version}`,
      title: (version) => `¿Restaurar la versión ${version}?`,
      body: "Reemplaza todo el borrador, y se pierden los cambios que nunca se publicaron. Tus clientes no notan nada hasta que publiques.",
      changes: "Qué cambia en el borrador",
      done: (version) => `El borrador ahora es una copia de la versión ${version}.`,
    },
  },
});
