import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const instructions: Translation<typeof source.instructions> = {
  title: "Instruções",
  description: "O que o agente faz, e quando. Arraste para definir a prioridade: as de cima pesam mais.",
  add: "Nova instrução",
  untitled: "Instrução sem nome",
  planFull: "Seu plano permite {limit} instruções por agente. Exclua uma para adicionar outra.",
  seePlan: "Ver o plano",
  empty: {
    title: "Ensine ao seu agente a primeira tarefa",
    description:
      "Uma instrução diz quando se aplica e o que fazer. Ela também pode colocar um cartão antes de uma ferramenta.",
    when: "Quando",
    does: "O agente",
    use: "Começar com este exemplo",
  },
  enabled: "Ativa: {name}",
  active: "Ativa",
  off: "Desativada",
  delete: "Excluir {name}",
  deleted: "“{name}” foi excluída.",
  unguarded: "Agora o agente pode usar {tools} sem perguntar ao cliente.",
  unavailable: "O agente não pode usar {tools} enquanto todos os seus cartões estiverem desativados.",
  lastCard: "Este é o único cartão ativo de {tools}. Se você desativar a instrução, o agente não poderá usá-la.",
  needsModel: "Precisa de um modelo",
  needsModelWhy:
    "No modo básico esta instrução não tem efeito. Sem modelo, o agente só age quando o cliente pede algo e os cartões coletam tudo de que a ferramenta precisa.",
  back: "Todas as instruções",
  gone: "Essa instrução não existe mais.",
  name: "Nome",
  namePlaceholder: "Agendar uma consulta",
  when: "Quando se aplica",
  triggers: {
    ALWAYS: {
      label: "Sempre",
      description: "Em todas as respostas. Para o tom e as regras gerais.",
    },
    CONVERSATION_START: {
      label: "No início",
      description: "Só na primeira resposta. Para boas-vindas ou um aviso.",
    },
    INTENT: {
      label: "Quando pedem",
      description: "Quando o cliente pede o que você descrever.",
    },
    FALLBACK: {
      label: "Se não souber",
      description: "Quando o agente não sabe o que fazer.",
    },
  },
  condition: "Condição",
  conditionPlaceholder: "O cliente quer agendar uma consulta",
  examples: "Exemplos",
  examplesHint: "Como os clientes diriam. Algumas formas diferentes ajudam o agente a reconhecer.",
  examplesPlaceholder: "Tem algum horário na sexta?",
  content: "O que o agente deve fazer",
  contentHint: "Escreva como você explicaria a alguém novo na equipe.",
  tools: {
    title: "Ferramentas",
    description: "O que o agente pode consultar ou fazer nesta instrução.",
    none: "Este agente ainda não tem ferramentas.",
    create: "Criar uma ferramenta",
    writes: "Altera dados",
    missing: "{id} (não existe mais)",
    search: "Buscar ferramentas",
  },
  card: {
    title: "Cartão",
    description:
      "As ferramentas escolhidas só são executadas depois que o cliente aceita este cartão, diga o modelo o que disser.",
    needsTool: "Escolha uma ferramenta acima para poder colocar um cartão antes dela.",
    remove: "Remover cartão",
    removed: "Cartão removido.",
    order: "Antes de {tool}, o cliente vê:",
  },
  prompt: {
    title: "Prompt compilado",
    description: "O que o modelo lê antes da primeira resposta, montado a partir deste rascunho.",
    tokens: "Cerca de {count} tokens",
  },
  quoted: "“{name}”",
};
