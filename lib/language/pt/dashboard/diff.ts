import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const diff: Translation<typeof source.diff> = {
  none: "Sem diferenças.",
  statuses: {
    added: "Adicionado",
    removed: "Removido",
    changed: "Alterado",
    moved: "Reordenado",
  },
  settings: "Geral",
  priority: "Prioridade",
  place: "Da posição {from} para a {to}",
  more: "mais {count} palavras",
  was: "Antes:",
  now: "Agora:",
  on: "Ativado",
  missing: "não existe mais",
  deletedAgent: "Um que foi excluído",
  site: "Site",
  morePages: "{count, plural, =1 {Mais 1 página} other {Mais # páginas}}",
  untitledDocument: "Documento",
  content: "{characters} caracteres, salvo em {date}",
  seconds: "{count} s",
  rules: "Outras regras",
};
