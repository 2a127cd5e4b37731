import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const records: Translation<typeof source.records> = {
  title: "Solicitações",
  description: "Os contatos, reservas e pedidos que seus clientes deixaram. Nada fica confirmado até você responder.",
  newCount: "Novas: {count}",
  emptyTitle: "Ainda não há solicitações",
  empty: "Quando um cliente deixar o telefone ou pedir uma mesa para sexta, aparecerá aqui.",
  emptyHow:
    "Faça seu agente receber contatos, reservas ou pedidos e publique-o. O que você faz no chat de teste não aparece.",
  toAgents: "Ir para Agentes",
  noMatch: "Nenhuma solicitação corresponde",
  search: "Nome, telefone, referência…",
  all: "Todos",
  showAll: "Ver todas",
  oneConversation: "Apenas as de uma conversa.",
  export: "Baixar para Excel",
  statusOf: "Situação de {reference}",
  open: "Ver completa",
  conversation: "Ver a conversa",
  noConversation: "A conversa já foi excluída.",
  reveal: "Mostrar dados sensíveis",
  delete: "Excluir",
  deleteTitle: "Excluir esta solicitação?",
  deleteHint: "Não é possível desfazer. A conversa é mantida. Para apenas deixá-la de lado, marque-a como descartada.",
  stored: "Solicitação anotada",
  tried: "Sua equipe a veria assim",
  onlyATest: "É um teste: não aparece em Solicitações e ninguém é avisado.",
  tool: {
    add: "Receber solicitações",
    kind: "Guarda uma solicitação para a equipe",
    explanation:
      "Não precisa de outro sistema: o que o cliente informar fica em Solicitações e sua equipe é avisada. O agente pode dizer que encaminhou a solicitação, mas não que ela está confirmada.",
    labelHint: "Os clientes e sua equipe veem este nome.",
    labelExample: "Solicitação de consulta",
    descriptionExample: "Anota os dados de um cliente que quer uma consulta.",
    unguarded:
      "O agente pode guardar uma solicitação sem mostrá-la ao cliente. Para que ele a preencha ou confira, adicione esta ferramenta a uma instrução com formulário ou confirmação. Sem um modelo, o formulário é necessário.",
    doneMessageExample: {
      text: "Recebemos sua solicitação e vamos ligar para você. Referência: {variable}",
      field: "reference",
    },
  },
  fields: {
    title: "Campos",
    intro: "O que pedir ao cliente. Cada um é uma coluna em Solicitações.",
    add: "Adicionar campo",
    removed: "Campo removido",
    labelHint: "Os clientes e sua equipe veem este título.",
    labelExample: "Telefone",
    name: "Identificador",
    nameHint: "É assim que o agente o chama.",
    taken: "Outro campo já tem esse nome.",
  },
  trial: {
    intro: "Veja como ficaria uma solicitação com estes valores. Nada é guardado.",
  },
};
