import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const limits: Translation<typeof source.limits> = {
  name: "Nome",
  message: "O que é dito ao cliente",
  handoff: {
    title: "Motivos de transferência",
    description:
      "O agente passa a conversa para a sua equipe quando o cliente pede uma pessoa ou quando não consegue continuar. Adicione os outros casos que sempre precisam de alguém.",
    emptyTitle: "Ainda não há motivos",
    empty: "Por exemplo, “Urgência”: o cliente descreve dor forte ou sangramento.",
    add: "Adicionar motivo",
    row: "Motivo {number}",
    nameExample: "Urgência",
    when: "Quando transferir",
    whenExample: "O cliente descreve dor forte ou sangramento",
    ownMessageHint: "Se ficar vazio, usa a mensagem de transferência abaixo.",
    message: "Mensagem de transferência",
    messageHint: "O que o cliente lê ao ser passado para a sua equipe. Deixe vazio para usar a mensagem padrão.",
  },
  limits: {
    title: "Limites",
    description: "O agente os lê antes de escrever, e cada resposta é conferida com eles antes de ser enviada.",
    scope:
      "Os limites julgam as palavras do agente. Os cartões protegem as ações dele, e os motivos de transferência reagem ao que o cliente pede.",
    claims:
      "Impede o agente de dizer que algo foi agendado, cancelado ou enviado quando não foi. Se ele disser que vai passar o cliente para uma pessoa, a transferência é feita.",
    claimsMessage: "Se ficar vazio, diz o que não foi feito",
    prices:
      "Barra um preço, um desconto ou um “grátis” que não esteja na sua configuração, no seu conhecimento ou no resultado de uma ferramenta, ou que seja de outro produto. Totais e descontos calculados a partir deles passam.",
    focus: "Barra uma resposta sobre qualquer coisa alheia ao seu negócio.",
    focusScope: "O que o seu negócio abrange",
    focusExample: "Tratamentos odontológicos, consultas e pagamentos",
    topics: "Barra uma resposta que entre em um destes temas. Recusar-se a falar do tema é permitido.",
    topicsLabel: "Temas",
    topicExample: "Política",
  },
  action: "Se descumprir",
  actions: {
    fix: "Corrigir",
    replace: "Enviar a mensagem",
    handoff: "Passar para uma pessoa",
  },
  actionHints: {
    fix: "O agente reescreve a resposta uma vez. Se falhar de novo, a mensagem é enviada.",
    replace: "A mensagem é enviada no lugar, e o agente continua atendendo.",
    handoff: "A mensagem é enviada no lugar, e a conversa vai para a sua equipe.",
  },
  rules: {
    title: "Suas próprias regras",
    description:
      "Escolha Corrigir para o que o agente consegue consertar, como tom ou tema, e Passar para uma pessoa para o que precisa de alguém, como uma ação judicial ou uma pechincha. Crie um caso de teste para cada regra crítica.",
    emptyTitle: "Ainda não há regras",
    empty: "Uma regra é uma frase que diz o que não pode acontecer, como “Nunca confirme estoque sem consultar”.",
    add: "Adicionar regra",
    readyMade: "Regras prontas",
    row: "Regra {number}",
    nameExample: "Estoque",
    rule: "O que não pode acontecer",
    ruleExample: "Nunca confirme estoque sem consultar",
    failClosed: "Barrar a resposta se não for possível revisá-la",
    failClosedHint:
      "Caso contrário, quando a revisão falha ou demora demais, a resposta é enviada e o registro informa isso.",
  },
  cost: {
    title: "Quanto isto custa",
    none: "Nenhuma chamada extra ao modelo. Sem limites ativos, as respostas aparecem à medida que são escritas.",
    inCode:
      "Nenhuma chamada extra ao modelo: afirmações e preços são conferidos sem ele. As respostas aparecem frase por frase.",
    review:
      "1 chamada extra ao modelo por resposta, seja qual for o número de regras. As respostas aparecem inteiras, depois de revisadas.",
    fix: "Corrigir uma resposta acrescenta 1 chamada para reescrevê-la.",
    fixAndReview: "Corrigir uma resposta acrescenta mais 2: a reescrita e a revisão dela.",
  },
  trial: {
    title: "Teste uma resposta",
    description:
      "Escreva algo que o agente poderia dizer e veja o que os limites do rascunho fariam. Nenhuma ferramenta é executada aqui, então use o chat de teste para um preço, um dado ou uma ação que venha de uma.",
    customer: "O que o cliente escreveu",
    reply: "A resposta do agente",
    replyExample: "Claro, consigo fazer por R$ 45.",
    submit: "Verificar",
    noLimits: "Ative um limite ou adicione uma regra primeiro.",
    unsaved: "Algumas alterações não foram salvas, então esta verificação ainda não as usa.",
    passes: "Não descumpre nenhum limite, então seria enviada.",
    unreviewed: "Não foi possível revisá-la",
    goesOut: "Seria enviada mesmo assim.",
    outcomes: {
      fix: "O agente a reescreveria",
      replace: "Não seria enviada",
      handoff: "Não seria enviada, e a conversa iria para a sua equipe",
    },
    instead: "O cliente leria",
    ifUnfixed: "Se a reescrita falhasse, o cliente leria",
  },
};
