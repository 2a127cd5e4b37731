import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const inboxList: Translation<typeof source.inboxList> = {
  conversations: "Conversas",
  viewsLabel: "Visualizações",
  views: {
    waiting: "Em espera",
    approvals: "Para aprovar",
    mine: "Minhas",
    human: "Com a equipe",
    agent: "Com o agente",
    resolved: "Resolvidas",
    all: "Todas",
    overdue: "Atrasadas",
    snoozed: "Adiadas",
  },
  empty: {
    overdue: [
      "Nada está atrasado",
      "Se um agente ou uma equipe tem um prazo para a primeira resposta, as que o ultrapassam aparecem aqui.",
    ],
    snoozed: ["Nada foi adiado", "Adie uma conversa para deixá-la de lado até certa hora ou até o cliente escrever."],
    approvals: [
      "Nada para aprovar",
      "Quando uma ferramenta precisar da sua aprovação, como um reembolso alto, a conversa aparece aqui.",
    ],
    waiting: [
      "Ninguém está esperando",
      "Quando um agente transfere um cliente, ele aparece aqui, com a espera mais longa primeiro.",
    ],
    mine: ["Nada está atribuído a você", "Responda a uma conversa ou assuma-a, e ela passa a ser sua."],
    human: ["A equipe não tem conversas abertas", "As que alguém assumiu aparecem aqui."],
    agent: ["Nenhum agente está em conversa", "Aqui você acompanha as conversas deles ao vivo e pode intervir."],
    resolved: ["Nada foi resolvido ainda", "Se um cliente escreve em uma conversa resolvida, o agente responde."],
    all: [
      "Ainda não há conversas",
      "Elas aparecem quando um cliente escreve para um agente publicado. Os chats de teste não aparecem.",
    ],
  },
  noMatch: ["Nada encontrado", "Tente menos palavras, outra visualização ou menos filtros."],
  search: "Buscar conversas",
  searchHint: "Texto, nome, telefone ou e-mail",
  clear: "Limpar filtros",
  filters: "Filtros",
  filter: {
    channel: "Canal",
    agentId: "Agente",
    teamId: "Equipe",
    reason: "Motivo da transferência",
    tag: "Etiqueta",
    satisfaction: "Satisfação",
    rating: "Voto em uma resposta",
    review: "Revisão da equipe",
  },
  any: "Qualquer",
  noTeam: "Sem equipe",
  byCause: "Por origem",
  byName: "Por nome",
  ratings: {
    up: "Útil",
    down: "Pouco útil",
  },
  marks: {
    good: "Marcada como boa",
    bad: "Marcada como ruim",
  },
  from: {
    user: "",
    assistant: "Agente: ",
    team: "Equipe: ",
    note: "Nota: ",
  },
  unread: "{count, plural, =1 {1 não lida} other {{count} não lidas}}",
  draft: "Rascunho",
  awaitsApproval: "Para aprovar",
  bounced: "E-mail devolvido",
  typing: "Digitando…",
};
