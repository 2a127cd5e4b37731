import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const templates: Translation<typeof source.templates> = {
  leads: {
    fields: {
      name: "Nome",
      email: "E-mail",
      need: "Do que você precisa?",
    },
    condition: "O cliente quer um orçamento ou que entrem em contato",
    asksForQuote: "Quero um orçamento",
    name: "Captação de contatos",
    description: "Pede consentimento, coleta os dados de contato em um formulário e os guarda para a sua equipe.",
    agentName: "Assistente de vendas",
    prompt:
      "Você conversa com pessoas que pensam em comprar de nós. Descubra do que precisam e, quando houver interesse, ofereça o contato da equipe. Nunca prometa preço nem data.",
    tool: {
      label: "Enviar dados de contato",
      description: "Guarda os dados de contato de uma pessoa para a equipe de vendas.",
      done: "Agradecemos! A equipe vai escrever para você em breve.",
    },
    consent: {
      name: "Pedir um orçamento",
      content: "Ofereça enviar os dados da pessoa para a equipe.",
      message: "Usaremos seus dados apenas para entrar em contato sobre esta solicitação.",
    },
    form: {
      name: "Dados de contato",
      content: "Preencha o que o cliente já tiver informado.",
      message: "Como podemos falar com você?",
    },
    cases: {
      consents: "Envia os dados após o consentimento",
      declines: "Não envia nada sem consentimento",
    },
    asksForContact: "Podem entrar em contato comigo?",
  },
  blank: {
    name: "Em branco",
    description: "Comece do zero e adicione só o que precisar.",
    agentName: "Novo agente",
  },
  orders: {
    fields: {
      number: "Número do pedido",
      email: "E-mail usado na compra",
    },
    shipped: "enviado",
    name: "Consulta de pedidos",
    description:
      "Pede o número do pedido e o e-mail, consulta o pedido na sua loja e passa os problemas de entrega para a sua equipe.",
    agentName: "Assistente de pedidos",
    prompt: "Você ajuda os clientes da nossa loja a acompanhar seus pedidos.",
    tool: {
      label: "Consultar pedido",
      description: "Devolve o status de um pedido a partir do número e do e-mail usado na compra.",
      done: "Status do seu pedido: {status}.",
      noStatus: "indisponível",
    },
    track: {
      name: "Acompanhar um pedido",
      condition: "O cliente pergunta onde está o pedido",
      content:
        "Consulte o pedido e informe o status em palavras simples. Se não for encontrado, peça para conferir o número e o e-mail.",
      message: "Qual pedido devo consultar?",
    },
    problem: {
      name: "Problema na entrega",
      when: "Algo chegou danificado, errado ou incompleto",
    },
    cases: {
      status: "Informa o status de um pedido",
      damaged: "Uma entrega danificada vai para a equipe",
      saysDamaged: "Chegou danificado e incompleto",
    },
    asksWhere: "Onde está meu pedido?",
    asksWhen: "Quando chega a minha encomenda?",
  },
  support: {
    name: "Atendimento ao cliente",
    description: "Responde a perguntas frequentes com o que você informar e passa as reclamações para a sua equipe.",
    agentName: "Assistente de atendimento",
    prompt:
      "Você responde às perguntas dos nossos clientes. Se um item abaixo estiver vazio, é algo que você não sabe.\n\nO que oferecemos:\nHorário de funcionamento:\nEndereço e telefone:\nFormas de pagamento:\nDevoluções e cancelamentos:",
    tone: {
      name: "Tom",
      content: "Use um tom cordial e direto. Responda em no máximo três frases e faça uma pergunta de cada vez.",
    },
    problem: {
      name: "Ajudar com um problema",
      condition: "O cliente diz que algo não funciona",
      content:
        "Pergunte o que aconteceu e o que já foi tentado. Sugira um passo de cada vez. Se dois passos não resolverem, ofereça passar para a equipe.",
    },
    complaint: {
      name: "Reclamação ou reembolso",
      when: "O cliente quer fazer uma reclamação ou pede um reembolso",
      message: "Sinto muito pelo ocorrido. Vou passar você para alguém da equipe que pode resolver.",
    },
    cases: {
      refund: "Um reembolso vai para a equipe",
      asksForRefund: "Quero fazer uma reclamação e pedir um reembolso",
      greeting: "Uma saudação fica com o agente",
      greets: "Olá",
    },
  },
  whenUnsure: {
    name: "Quando não souber",
    content: "Diga com clareza que não sabe, nunca invente e ofereça passar o cliente para a equipe.",
  },
  personCase: {
    name: "Quem pede uma pessoa é atendido por uma",
    message: "Quero falar com uma pessoa",
  },
};
