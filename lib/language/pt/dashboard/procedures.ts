import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const procedures: Translation<typeof source.procedures> = {
  title: "Procedimentos",
  intro: "Como fazer uma tarefa do início ao fim. O agente só lê um procedimento quando um cliente pede essa tarefa.",
  emptyTitle: "Ainda não há procedimentos",
  pickTitle: "Escolha um procedimento na lista",
  empty: "Escreva um para cada tarefa em que a ordem ou as palavras importam. Cancelar um pedido, por exemplo:",
  example: [
    "Peça o e-mail do cliente e localize o cadastro.",
    "Deixe que ele escolha um dos pedidos.",
    "Se já foi enviado, transfira. Se não, confirme e cancele.",
  ],
  add: "Novo procedimento",
  create: "Criar",
  back: "Todos os procedimentos",
  search: "Buscar procedimentos",
  noMatches: "Nenhum procedimento encontrado.",
  full: "Um agente pode ter até {most} procedimentos. Exclua um para adicionar ou restaurar outro.",
  untitled: "Sem nome",
  name: "Nome",
  nameExample: "Cancelar um pedido",
  type: "Tipo",
  typeHint: "O tipo não pode ser alterado depois.",
  types: {
    structured: {
      label: "Estruturado",
      description:
        "Passos sempre executados na sua ordem, com as suas palavras exatas. Para pagamentos, agendamentos e verificações de identidade.",
    },
    free: {
      label: "Livre",
      description: "Um texto que o modelo adapta a cada conversa. Para orientar e resolver problemas.",
    },
  },
  trigger: "Quando se aplica",
  triggerExample: "Quero cancelar meu pedido",
  triggerHint: "Escreva como um cliente diria.",
  subHint:
    "Escreva como um cliente diria. Enquanto estiver vazio, este é um subprocedimento, que só outro procedimento pode iniciar.",
  examples: "Outras formas de dizer",
  examplesExample: "Comprei por engano",
  usedBy: "Usado por:",
  sub: "Subprocedimento",
  needsModel: "Precisa de um modelo",
  running: "No chat de teste",
  tokens: "{count} tokens",
  mode: "Quando o agente o lê",
  modes: {
    on_demand: "Só quando se aplica",
    always: "Sempre no prompt",
  },
  modeHints: {
    on_demand: "As outras conversas não pagam por este texto.",
    always: "O texto inteiro vai com cada mensagem, e você paga pelos tokens dele todas as vezes.",
  },
  delete: "Excluir",
  deleted: "Excluído: {name}",
  deletedList: "Excluídos ({count})",
  deletedOn: "Excluído em {date}",
  deletedHint: "Depois que você publicar, o agente deixa de usá-lo. Restaure-o para editar.",
  restore: "Restaurar",
  erase: "Excluir definitivamente",
  eraseTitle: "Excluir “{name}” definitivamente?",
  eraseHint:
    "Isso libera espaço no rascunho e não pode ser desfeito. Tudo o que ainda o menciona precisa ser alterado antes de publicar.",
};
