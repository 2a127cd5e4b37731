import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const emails: Translation<typeof source.emails> = {
  reply: {
    subject: "Você tem uma resposta de {business}",
    team: "A equipe",
    agent: "Assistente de IA",
    file: "Anexo no chat: {name}",
    open: "Para responder, abra a conversa. As respostas a este e-mail não chegam a ela.",
    footer:
      "O link vale por {days} dias, e quem o tiver pode ler esta conversa. Você recebeu este e-mail porque este endereço foi informado no nosso chat.",
  },
  member: {
    agent: "Agente",
    open: "Abra a conversa:",
    openRecord: "Abra a solicitação:",
    choose: "Escolha quais e-mails você recebe:",
  },
  weekly: {
    subject:
      "{agent} resolveu {resolved, number} de {count, plural, =1 {1 conversa} other {# conversas}} na semana passada",
    heading: "A semana de {agent}, {dates}",
    line: "{figure}: {value} (semana anterior: {before})",
    figures: {
      conversations: "Conversas",
      resolved: "Resolvidas pelo agente",
      handedOff: "Transferidas à equipe",
      abandoned: "Abandonadas",
      open: "Ainda abertas",
      satisfaction: "Satisfação",
      records: "Solicitações recebidas",
      firstReply: "Primeira resposta da equipe",
      resolution: "Tempo da equipe para resolver",
      cost: "Custo da IA",
    },
    of: "{share} de {count, number}",
    noPrices: "Custo da IA: informe em Configurações os preços do seu provedor para vê-lo.",
    awaitingTeam:
      "{count, plural, =1 {1 cliente ficou sem resposta da equipe} other {# clientes ficaram sem resposta da equipe}}.",
    gaps: "O que ele não soube responder:",
    gap: "{question} ({count, plural, =1 {1 vez} other {# vezes}})",
    open: "Veja o que significa cada número, e suas conversas:",
  },
  passwordReset: {
    subject: "Redefina sua senha do Cauce",
    body: "Você tem uma hora para escolher uma nova senha neste link:\n\n{url}\n\nSe não foi você quem pediu, ignore este e-mail.\n",
  },
  invitation: {
    subject: "Participe de {workspace} no Cauce",
    body: "Você recebeu um convite para o espaço de trabalho “{workspace}”. Abra este link em até 7 dias para entrar:\n\n{url}\n",
  },
};
