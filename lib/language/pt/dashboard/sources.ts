import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const sources: Translation<typeof source.sources> = {
  title: "Sites",
  intro: "O agente lê as páginas e os PDFs do seu site, e toda semana confere se mudaram.",
  add: {
    first: "Adicionar seu site",
    another: "Adicionar outro site",
    url: "Endereço do site",
    example: "minhaloja.com.br",
    hint: "São lidas até {max} páginas. Depois você pode aumentar esse máximo.",
    action: "Ler o site",
  },
  live: {
    label: "Publicar as mudanças automaticamente",
    on: "Com o agente publicado, seus clientes recebem cada novo preço ou texto assim que ele é lido.",
    off: "Seus clientes recebem os preços e textos anteriores até você revisar e publicar as mudanças.",
  },
  progress: {
    waiting: "Começando…",
    reading: "Lendo páginas: {done, number} de {total, number}",
    indexing: "Salvando páginas: {done, number} de {total, number}",
  },
  counts: {
    pages: "{count, plural, =1 {1 página} other {# páginas}}",
    unread: "{count, plural, =1 {1 não lida} other {# não lidas}}",
    changed: "{count, plural, =1 {1 página alterada} other {# páginas alteradas}}",
    added: "{count, plural, =1 {1 página nova} other {# páginas novas}}",
    removed: "{count, plural, =1 {1 página removida} other {# páginas removidas}}",
  },
  noChanges: "sem mudanças",
  syncedAt: "Última leitura: {date}",
  nextSyncAt: "Próxima: {date}",
  sync: "Atualizar agora",
  failed: "Não foi possível ler o site",
  kept: "O agente mantém o que já sabia.",
  pages: {
    action: "Páginas",
    title: "Páginas de {site}",
    read: "Lidas ({count, number})",
    unread: "Não lidas ({count, number})",
    leftOut: "Ignoradas ({count, number})",
    leaveOut: { action: "Ignorar", label: "Ignorar {title}" },
    putBack: { action: "Incluir", label: "Incluir {title}" },
    hint: "Ignore o que o agente não deve repetir, como uma oferta antiga. As atualizações não o trazem de volta.",
    changes: {
      added: "Nova",
      changed: "Alterada",
      removed: "Removida",
    },
  },
  settings: {
    action: "Opções",
    weekly: "Procurar mudanças toda semana",
    maxPages: "Máximo de páginas",
    maxPagesHint: "Vale a partir da próxima atualização. Reduzir não remove nenhuma página.",
    save: "Salvar",
  },
  publish: {
    pending: "Seus clientes ainda não têm estas mudanças",
    review: "Revisar e publicar",
    title: "Publicar as mudanças do site?",
    body: "Seus clientes recebem estas páginas agora. Nada mais é publicado.",
    action: "Publicar as mudanças",
    done: "Publicado como versão {version}.",
  },
  remove: {
    label: "Remover {site}",
    title: "Remover {site}?",
    body: "Ele não será mais conferido. Seus clientes deixam de receber as páginas dele quando você publicar.",
    action: "Remover",
  },
};
