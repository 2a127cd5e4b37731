import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const versions: Translation<typeof source.versions> = {
  title: "Versões publicadas",
  description:
    "Cada vez que você publica, uma cópia é guardada. Para voltar a uma delas, restaure-a e publique de novo.",
  emptyTitle: "Nada foi publicado ainda",
  empty:
    "Clique em Publicar e a versão 1 aparece aqui. Adicione uma nota como “Novos preços de verão” para saber depois para que serviu cada uma.",
  version: "Versão {version}",
  live: "Em uso",
  changes: "Ver alterações",
  changesOf: "Ver as alterações da versão {version}",
  override: {
    title: "Publicada sem passar em {count, plural, =1 {um caso crítico} other {{count} casos críticos}}",
    failed: "falhou",
    untested: "não testado",
    reason: "Motivo: {reason}",
  },
  copy: {
    title: "Fazer uma cópia",
    description:
      "Salve o rascunho como arquivo ou comece outro agente a partir dele. Para trazer um arquivo de volta, clique em Importar na página Agentes.",
  },
  compare: {
    action: "Comparar",
    title: "Comparar versões",
    from: "Antes",
    to: "Depois",
    draft: "Rascunho atual",
    empty: "Um agente vazio",
  },
  restore: {
    action: "Restaurar",
    label: "Restaurar a versão {version}",
    title: "Restaurar a versão {version}?",
    body: "Ela substitui o rascunho inteiro, e as alterações nunca publicadas se perdem. Os clientes não percebem nada até você publicar.",
    changes: "O que muda no rascunho",
    done: "Agora o rascunho é uma cópia da versão {version}.",
  },
};
