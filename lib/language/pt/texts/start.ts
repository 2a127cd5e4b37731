import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const start: Translation<typeof source.start> = {
  notBegun: "Você não está preparando nenhum agente. Recarregue a página para começar.",
  greeting: "Olá! Aqui é o assistente de {name}. Como posso ajudar?",
  business: "O negócio é {name}.",
  about: "O site o descreve assim: “{about}”",
  asksReturns: "Como são as devoluções?",
  asksPrice: "Qual é o preço de {name}?",
  ourHours: "Nosso horário: {hours}.",
  closedOn: "Fechado: {days}.",
  reasons: {
    wholesale: { cues: "atacado revendedores", name: "Atacado", when: "Busca atacado ou quer revender" },
    custom: { cues: "medida personalizados", name: "Sob medida", when: "Busca algo personalizado ou sob medida" },
    jobs: { cues: "trabalhe vagas carreiras", name: "Vagas", when: "Procura emprego ou quer deixar o currículo" },
  },
};
