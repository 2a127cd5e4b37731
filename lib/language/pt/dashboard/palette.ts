import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const palette: Translation<typeof source.palette> = {
  title: "Buscar",
  placeholder: "Uma instrução, uma ferramenta, um ajuste…",
  results: "Resultados",
  agent: "Agente",
  count: "{count, plural, =1 {1 resultado} other {{count} resultados}}",
  first: "Os primeiros {count} resultados. Digite mais para refinar.",
  nothing: "Nada corresponde a “{typed}”. Tente com menos palavras.",
  kinds: {
    tab: "Aba",
    page: "Página",
    agent: "Agente",
    instruction: "Instrução",
    procedure: "Procedimento",
    tool: "Ferramenta",
    route: "Rota",
    variable: "Variável",
    reason: "Motivo de transferência",
    rule: "Regra",
    document: "Documento",
    site: "Site",
    case: "Caso de teste",
  },
  also: {
    prompt: "prompt, personalidade",
    country: "moeda, formato de números",
    budget: "tokens diários, gasto, limite de custo",
    color: "marca",
    greeting: "mensagem de boas-vindas",
    origins: "domínios, origens, CORS",
    install: "instalar, incorporar, script",
    hours: "horas, expediente, feriados",
    prices: "controle, verificação de preços",
    members: "convidar, usuários, papéis",
  },
};
