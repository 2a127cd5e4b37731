import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const editorTemplate: Translation<typeof source.editorTemplate> = {
  rename: {
    follows: "Tudo o que usa “{name}” será atualizado.",
    shared: "“{name}” também recebe seu valor em outro lugar. Deve mudar lá também?",
    everywhere: "Renomear em todos os lugares",
    onlyHere: "Mudar só aqui",
    keep: "Manter “{name}”",
  },
  insert: "Inserir variável",
  here: "Disponíveis aqui",
  own: "Variáveis deste agente",
  builtIn: "Integradas",
  results: "Resultados de ferramentas",
  total: "Soma de {field}",
  filters: "Formatar a variável no cursor",
  picker: {
    choose: "Escolha…",
    other: "Escrever…",
    path: "Variável e campo",
    pathHint: "Separe os campos com pontos, como em pedido.status.",
  },
  saved: "Salvas por procedimentos",
  names: {
    "user.id": "Id do cliente logado",
    "user.name": "Nome do cliente logado",
    "user.email": "E-mail do cliente logado",
    now: "Data e hora atuais",
    "team.open": "Se a equipe está atendendo",
  },
  formats: {
    date: "Como data",
    time: "Como horário",
    datetime: "Como data e hora",
    weekday: "Dia da semana",
    days_since: "Dias desde então",
    days_until: "Dias até lá",
    money: "Como valor em dinheiro",
    count: "Quantos há",
    'default: "…"': "Outro texto se estiver vazia",
  },
};
