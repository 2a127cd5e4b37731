import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const abilities: Translation<typeof source.abilities> = {
  prompt:
    "Seja gentil e breve com nossos clientes, e responda só com o que sabe do negócio. Você não pode confirmar reservas nem pedidos: repassa as solicitações à equipe.",
  fields: {
    name: {
      label: "Nome",
      question: "Qual é o seu nome?",
    },
    contact: {
      label: "Telefone ou e-mail",
      question: "Qual é o seu telefone ou e-mail?",
    },
    need: {
      label: "Do que você precisa",
      question: "Do que você precisa?",
    },
    day: {
      label: "Dia",
      question: "Que dia você prefere?",
    },
    time: {
      label: "Horário preferido",
      question: "Em que horário?",
    },
    people: {
      label: "Número de pessoas",
      question: "Para quantas pessoas?",
    },
    items: {
      label: "O que você quer e quanto",
      question: "O que você quer e em que quantidade?",
    },
    service: {
      label: "Serviço ou especialidade",
      question: "Para qual serviço ou especialidade?",
    },
    property: {
      label: "Imóvel",
      question: "Qual imóvel você quer ver?",
    },
    notes: {
      label: "Observações",
      question: "Alguma observação?",
    },
  },
  leads: {
    name: "Deixar meus dados",
    trigger: "Quero que entrem em contato ou pedir um orçamento",
    examples: [
      "Quero um orçamento",
      "Preciso de uma cotação",
      "Quero que me liguem",
      "Podem entrar em contato comigo?",
    ],
    record: "Solicitação de contato",
    message: "Deixe seus dados e a equipe entrará em contato.",
    done: "Agradecemos. A equipe já tem seus dados e entrará em contato.",
  },
  bookings: {
    name: "Pedir uma reserva ou horário",
    trigger: "Quero reservar ou marcar um horário",
    examples: ["Quero fazer uma reserva", "Preciso marcar um horário", "Quero reservar para amanhã", "Quero agendar"],
    record: "Solicitação de reserva",
    message: "Diga quando fica bom para você e a equipe confirmará.",
    done: "Agradecemos. A equipe já tem sua solicitação. Ainda não está confirmada: entrarão em contato para confirmar o dia e o horário.",
  },
  orders: {
    name: "Fazer um pedido",
    trigger: "Quero fazer um pedido ou comprar algo",
    examples: ["Quero fazer um pedido", "Quero comprar", "Quero encomendar", "Quero pedir para entrega"],
    record: "Solicitação de pedido",
    message: "Diga o que você quer e a equipe confirmará. Você não paga nada aqui.",
    done: "Agradecemos. A equipe já tem sua solicitação. Ainda não está confirmada: entrarão em contato sobre a disponibilidade, o total e o pagamento.",
  },
  changeReason: { name: "Mudar ou cancelar", when: "Quer cancelar ou mudar a consulta, a reserva ou o pedido" },
  recordDescription:
    "Repassa a solicitação à equipe, que entrará em contato com o cliente. Não confirma, reserva nem cobra nada.",
  cases: {
    stores: "{name}: chega à equipe",
    cancelled: "{name}: nada é guardado se cancelar",
    asks: "{name}: pergunta antes de guardar",
    handsOff: "{name}: vai para uma pessoa",
  },
};
