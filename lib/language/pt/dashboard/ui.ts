import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const ui: Translation<typeof source.ui> = {
  add: "Adicionar",
  allSections: "Todas as seções",
  chooseFile: "Escolher um arquivo",
  cancel: "Cancelar",
  close: "Fechar",
  copy: "Copiar",
  copied: "Copiado",
  copyByHand: "Seu navegador não permitiu copiar. O texto está selecionado para você copiar.",
  loading: "Carregando…",
  more: "Mostrar mais",
  showRest: "Mostrar mais {count}",
  noMatches: "Nada foi encontrado. Tente com menos palavras.",
  notification: "Notificação",
  notifications: "Notificações ('{hotkey}')",
  optional: "opcional",
  required: "Preencha este campo.",
  retry: "Tentar de novo",
  undo: "Desfazer",
  remove: "Remover {name}",
  problems: "{count, plural, =1 {1 problema} other {{count} problemas}}",
  sort: {
    handle: "Reordenar {name}",
    role: "reordenável",
    help: "Pressione Espaço para pegar, as setas para mover e Espaço de novo para soltar. Esc cancela.",
    picked: "Você pegou {name}.",
    moved: "{name} está na posição {place} de {total}.",
    dropped: "Você soltou {name} na posição {place} de {total}.",
    cancelled: "Cancelado. {name} fica onde estava.",
  },
};
