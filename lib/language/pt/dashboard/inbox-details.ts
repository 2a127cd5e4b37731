import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const inboxDetails: Translation<typeof source.inboxDetails> = {
  verified: "Identidade verificada",
  unverified: "Sem verificação",
  unverifiedHint: "A pessoa não fez login no seu site, então nada do que disser sobre quem é está confirmado.",
  contactEmail: "E-mail informado (não verificado)",
  claims: {
    name: "Nome",
    email: "E-mail",
    id: "ID no seu site",
  },
  assignee: "Atribuída a",
  nobody: "Ninguém",
  tags: "Etiquetas",
  addTag: "Adicionar uma etiqueta",
  conversation: "Conversa",
  agent: "Agente",
  currentAgent: "Passou para",
  started: "Início",
  satisfaction: "Satisfação",
  satisfied: { up: "Ajudou", down: "Não ajudou" },
  reason: "Motivo da transferência",
  replyDue: "Prazo da primeira resposta",
  page: "Página",
  variables: "Variáveis",
  earlier: "Outras conversas",
  noEarlier: "Esta é a única.",
};
