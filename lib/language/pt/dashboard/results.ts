import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";
import { emails } from "@/lib/language/pt/texts/emails";

export const results: Translation<typeof source.results> = {
  title: "Resultados",
  period: "Período",
  days: "{count} dias",
  compared: "{current}. “Antes” é {previous}.",
  comparedSoFar: "{current}. “Antes” é {previous}, até este mesmo horário.",
  before: "Antes: {value}",
  emptyTitle: "Ainda não há conversas neste período",
  empty:
    "Quando seus clientes escreverem ao agente publicado, você verá aqui quantos ele ajudou sozinho, quantos precisaram da sua equipe e quanto custou. Seus testes não contam.",
  figures: {
    ...emails.weekly.figures,
    helped: "Disseram que ajudou",
    notHelped: "Disseram que não ajudou",
    awaitingTeam: "Sem resposta da equipe",
  },
  definitions: {
    conversations: "As que começaram nestes dias. Toque em qualquer número para ver suas conversas.",
    resolved: "Sem a sua equipe, o cliente disse que ajudou, ou recebeu suas respostas e não deixou nada pela metade.",
    handedOff: "O agente a passou para a sua equipe, ou alguém da equipe interveio.",
    abandoned: "O cliente saiu no meio, perguntou algo que o agente não soube responder ou disse que não ajudou.",
    open: "Com alguma mensagem nas últimas 24 horas ou uma aprovação pendente; ao terminar, somam-se às de cima.",
    satisfaction: "Dos clientes que responderam à pergunta do final, os que disseram que ajudou.",
    records: "Contatos, reservas e pedidos que o agente anotou.",
    firstReply: "Metade das respostas levou menos que isso desde a transferência, contando as horas em que você fecha.",
    resolution:
      "Metade foi marcada como resolvida em menos que isso desde a transferência, contando as horas em que você fecha.",
    cost: "Uma estimativa pelas respostas do agente, com os preços definidos hoje.",
  },
  counts: {
    helped: "{count, plural, =1 {1 disse que sim} other {# disseram que sim}}",
    notHelped: "{count, plural, =1 {1 disse que não} other {# disseram que não}}",
    awaitingTeam:
      "{count, plural, =1 {1 cliente ficou sem resposta da equipe} other {# clientes ficaram sem resposta da equipe}}",
  },
  noPrices: "Para ver em dinheiro, informe quanto cobra o seu provedor de IA.",
  noModel: "O agente não usou nenhum modelo de IA, então não custou nada.",
  setPrices: "Informar os preços",
  changePrices: "Alterar os preços",
  counting: "Os dias seguem o fuso horário do agente ({zone}). Testes e conversas excluídas não contam.",
  none: "Nenhuma conversa.",
  email: {
    on: "Você recebe estes resultados por e-mail nas manhãs de segunda-feira.",
    off: "Você desativou o e-mail de segunda-feira com estes resultados.",
    change: "Alterar",
    unavailable:
      "Você receberia estes resultados por e-mail toda segunda-feira, mas este servidor não envia e-mails. Peça a quem instalou o Cauce que ative isso.",
  },
};
