import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const general: Translation<typeof source.general> = {
  title: "Quem é o agente",
  description: "As alterações são salvas no rascunho na hora. Os clientes as veem quando você publicar.",
  name: "Nome",
  language: "Idioma",
  languageHint: "Para os botões e as mensagens fixas do chat.",
  timeZone: "Fuso horário",
  timeZoneHint: "Define o que significam “hoje” e “às 10”.",
  country: "País",
  countryHint: "Define como os valores são escritos e como os números e as datas dos clientes são lidos: {sample}",
  noCountry: "Não informado",
  prompt: "Papel e tom",
  promptHint: "Descreva o seu negócio e como o agente deve falar. Os casos específicos ficam em Instruções.",
  promptExample: "Você é o assistente da Clínica Odontológica Aurora. Responda com cordialidade e em poucas palavras.",
  satisfaction: "Satisfação",
  satisfactionDescription:
    "No fim da conversa, o cliente recebe uma única pergunta, uma vez, e pode ignorá-la. Ela é feita no chat e no WhatsApp, nunca por e-mail.",
  spending: "Gastos",
  spendingDescription: "Um teto para o que este agente pode usar do seu modelo por dia.",
  budget: "Orçamento diário de tokens",
  budgetHint:
    "Tokens são o que o provedor do modelo cobra; um equivale a cerca de três quartos de uma palavra. Quando acabam, os clientes vão para a sua equipe até a meia-noite UTC. Nenhum cliente pode gastar mais do que uma parte deles. Vazio significa {standard}.",
  danger: "Excluir este agente",
  dangerDescription: "O chat dele para de funcionar no seu site na hora.",
  delete: "Excluir agente",
};
