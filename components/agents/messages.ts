import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Agents",
    description: "Each agent chats with the customers of one site, by its own instructions.",
    new: "New agent",
    untitled: "Untitled",
    emptyTitle: "Create your first agent",
    empty:
      "For example, one that answers common questions, takes a customer's details or looks up an order. Nobody sees it until you publish.",
    edited: (when: string) => `Edited ${when}`,
    actions: (name: string) => `Actions for ${name}`,
    state: {
      draft: "Not published",
      live: (version: number) => `Published v${version}`,
      changed: (version: number) => `v${version} · unpublished changes`,
    },
    create: {
      description: "You can change all of this later.",
      name: "Name",
      language: "Language it speaks",
      template: "Start from",
      submit: "Create agent",
    },
    delete: {
      action: "Delete agent",
      title: (name: string) => `Delete “${name}”?`,
      body: "Everything goes with it: its instructions, tools, published versions and all its conversations. Its chat stops working on your site. This cannot be undone.",
      confirm: "Delete everything",
      done: (name: string) => `“${name}” was deleted.`,
    },
  },
  es: {
    title: "Agentes",
    description: "Cada agente conversa con los clientes de un sitio, según sus propias instrucciones.",
    new: "Nuevo agente",
    untitled: "Sin nombre",
    emptyTitle: "Crea tu primer agente",
    empty:
      "Por ejemplo, uno que responda preguntas frecuentes, tome los datos de un cliente o consulte un pedido. Nadie lo ve hasta que lo publiques.",
    edited: (when) => `Editado el ${when}`,
    actions: (name) => `Acciones de ${name}`,
    state: {
      draft: "Sin publicar",
      live: (version) => `Publicado v${version}`,
      changed: (version) => `v${version} · cambios sin publicar`,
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
      title: (name) => `¿Eliminar «${name}»?`,
      body: "Se elimina todo: sus instrucciones, herramientas, versiones publicadas y todas sus conversaciones. Su chat deja de funcionar en tu sitio. No se puede deshacer.",
      confirm: "Eliminar todo",
      done: (name) => `Se eliminó «${name}».`,
    },
  },
});
