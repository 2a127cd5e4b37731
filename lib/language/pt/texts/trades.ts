import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const trades: Translation<typeof source.trades> = {
  questions: {
    hours: "Qual é o horário de atendimento?",
    where: "Onde vocês ficam?",
    insurance: "Quais convênios vocês aceitam?",
    shipping: "Como funciona o frete?",
    payment: "Quais são as formas de pagamento?",
    menu: "O que tem no cardápio?",
    areas: "Em quais regiões vocês atuam?",
  },
  clinic: {
    name: "Clínica",
    description: "Recebe pedidos de consulta, não dá conselhos médicos e passa as urgências à sua equipe.",
    agentName: "Assistente da clínica",
    role: "Você é a recepção de uma clínica.",
    booking: {
      name: "Marcar uma consulta",
      trigger: "Quero marcar uma consulta",
      examples: [
        "Preciso de uma consulta",
        "Quero agendar uma consulta",
        "Quero agendar um horário",
        "Quero marcar com o médico",
        "Quero agendar uma avaliação",
      ],
      record: "Solicitação de consulta",
    },
    emergency: {
      name: "Urgência",
      when: "É urgente ou uma emergência",
      says: "É uma emergência",
      message:
        "Se for uma emergência, ligue agora para o número de emergência da sua região e não espere por este chat. Vou avisar a equipe.",
    },
    pain: { name: "Dor forte", when: "Dói muito, ou tem dor no peito", says: "Estou com dor no peito" },
    bleeding: {
      name: "Sangramento ou falta de ar",
      when: "Está sangrando ou não consegue respirar",
      says: "Estou sangrando",
    },
    fainting: { name: "Desmaio", when: "Desmaiou ou está inconsciente", says: "Minha mãe desmaiou" },
    results: {
      name: "Resultados ou receitas",
      when: "Pergunta pelos resultados dos exames, uma receita ou sua medicação",
      says: "Preciso dos resultados dos meus exames",
    },
  },
  shop: {
    name: "Loja",
    description: "Responde sobre seus produtos, recebe pedidos e passa as devoluções à sua equipe.",
    agentName: "Assistente da loja",
    role: "Você atende em uma loja.",
    returns: {
      name: "Devolução ou troca",
      when: "Quer devolver ou trocar um produto, ou ele chegou danificado",
      says: "Quero devolver um produto danificado",
    },
    late: {
      name: "Onde está meu pedido",
      when: "O pedido não chegou ou está atrasado",
      says: "Meu pedido não chegou",
    },
  },
  restaurant: {
    name: "Restaurante",
    description: "Recebe reservas de mesa e pedidos para viagem, e passa alergias e eventos à sua equipe.",
    agentName: "Assistente do restaurante",
    role: "Você atende em um restaurante.",
    booking: {
      name: "Pedir uma mesa",
      trigger: "Quero reservar uma mesa",
      examples: [
        "Quero fazer uma reserva",
        "Uma mesa para dois hoje à noite",
        "Quero reservar para o jantar",
        "Quero reservar para o almoço amanhã",
      ],
      record: "Solicitação de mesa",
    },
    orderExamples: ["Quero comida para viagem", "Para viagem"],
    allergy: {
      name: "Alergias",
      when: "É alérgico ou alérgica",
      says: "Sou alérgica a nozes",
      message: "É melhor confirmar alergias com a cozinha, então vou passar você para a equipe.",
    },
    intolerance: { name: "Glúten ou lactose", when: "É celíaco ou intolerante", says: "Sou celíaco" },
    event: {
      name: "Eventos e grupos grandes",
      when: "Quer organizar um evento, uma festa ou uma comemoração",
      says: "Quero organizar um evento",
    },
    rule: {
      name: "Alérgenos",
      rule: "Nunca diga que um prato é seguro para uma alergia ou intolerância.",
    },
  },
  estate: {
    name: "Imobiliária",
    description: "Recebe pedidos de visita e dados de interessados e proprietários, e passa as propostas à sua equipe.",
    agentName: "Assistente da imobiliária",
    role: "Você atende em uma imobiliária.",
    booking: {
      name: "Agendar uma visita",
      trigger: "Quero visitar um imóvel",
      examples: [
        "Quero marcar uma visita",
        "Quero ver o apartamento",
        "Gostaria de visitar a casa",
        "Quero conhecer o imóvel",
      ],
      record: "Solicitação de visita",
    },
    leadExamples: [
      "Quero vender minha casa",
      "Preciso de uma avaliação",
      "Procuro algo para alugar",
      "Podem entrar em contato comigo?",
    ],
    offer: {
      name: "Proposta ou negociação",
      when: "Quer fazer uma proposta ou negociar o preço",
      says: "Quero fazer uma proposta",
    },
    repair: {
      name: "Reparos",
      when: "Um inquilino avisa de um vazamento, um defeito ou algo quebrado",
      says: "Sou inquilino e tem um vazamento",
    },
    rule: {
      name: "Tratamento igual",
      rule: "Nunca favoreça nem desestimule ninguém por origem, religião, sexo, idade, família ou deficiência.",
    },
  },
};
