import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const starters: Translation<typeof source.starters> = {
  cardMessages: {
    consent: "Para continuar, precisamos do seu consentimento para usar seus dados nesta solicitação.",
    confirm: "Posso prosseguir?",
    select: "Escolha uma opção.",
    form: "Preencha estes dados, por favor.",
  },
  option: "Opção {number}",
  confirmTool: "Você confirma esta ação? {label}",
  yesNo: ["Sim", "Não"],
  instruction: {
    name: "Devoluções",
    condition: "O cliente quer devolver um produto",
    content: "Peça o número do pedido e explique que as devoluções são aceitas por 30 dias.",
    examples: ["Quero devolver isto", "Como funcionam as devoluções?"],
  },
  rules: {
    stock: {
      name: "Estoque",
      rule: "Nunca confirme estoque nem disponibilidade sem ter consultado com uma ferramenta.",
    },
    deadlines: {
      name: "Prazos",
      rule: "Nunca prometa uma data de entrega ou de solução que nenhuma ferramenta ou documento informe.",
    },
    tone: {
      name: "Tom",
      rule: "Nunca seja grosseiro nem sarcástico, nem culpe o cliente.",
    },
    competitors: {
      name: "Concorrência",
      rule: "Nunca recomende nem critique um concorrente, nem nos compare com ele.",
    },
    medical: {
      name: "Orientação médica",
      rule: "Nunca dê um diagnóstico nem recomende um medicamento ou uma dose.",
    },
    passwords: {
      name: "Senhas e cartões",
      rule: "Nunca peça uma senha, o número completo de um cartão nem o código de segurança.",
    },
    haggling: {
      name: "Pechincha",
      rule: "Nunca negocie um preço, invente um desconto nem perdoe uma dívida.",
    },
    legal: {
      name: "Questões jurídicas",
      rule: "Nunca admita responsabilidade nem opine sobre uma reclamação judicial.",
    },
  },
};
