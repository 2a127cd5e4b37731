import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const whatsapp: Translation<typeof source.whatsapp> = {
  fields: {
    id: "Copie a identificação do número na página de configuração da API, na Meta. Não é o telefone.",
    token: "Um token de acesso não tem espaços nem acentos. Copie-o de novo na Meta.",
  },
  errors: {
    verifyToken: "O token de verificação não é o deste canal.",
    signature: "Chegou um webhook sem assinatura válida. Confira se a chave secreta é a do app da Meta.",
    token: "A Meta recusou o token de acesso. Ele pode ter expirado: informe o permanente de um usuário do sistema.",
    windowClosed: "O cliente não escreveu nas últimas 24 horas, então o WhatsApp só aceita um modelo aprovado.",
    unreachable: "O WhatsApp não conseguiu chegar a este cliente. Talvez ele não o tenha ou precise atualizá-lo.",
    notAllowed: "O número de teste da Meta só escreve para os telefones da sua lista de destinatários. Adicione este.",
    payment: "A conta do WhatsApp Business tem um problema com a forma de pagamento.",
    download: "Não foi possível baixar o arquivo do cliente (HTTP {status}). Peça que o envie de novo.",
    other: "A Meta respondeu com o erro {code}: {why}",
  },
  templates: {
    theTemplate: "o modelo aprovado",
    notWhatsApp: "Esta conversa não está em um canal de WhatsApp conectado.",
    missing: "Preencha este valor.",
    unknown: "O modelo não tem essa variável.",
    tooLong:
      "Com estes valores, {part, select, header {o cabeçalho} other {a mensagem}} passa dos {max, number} caracteres do WhatsApp.",
  },
  shown: {
    reaction: "[Reagiu com {emoji}]",
    edited: "[Editou uma mensagem anterior]",
    audio: "[Áudio, que não pode ser reproduzido aqui]",
    video: "[Vídeo, que não pode ser reproduzido aqui]",
    sticker: "[Figurinha]",
    other: "[Um tipo de mensagem que não pode ser mostrado aqui]",
  },
  notes: {
    deleted: "O cliente apagou uma mensagem no WhatsApp. Ela continua aparecendo aqui.",
    deletedByTeam: "Uma mensagem foi apagada no app do WhatsApp da empresa. Ela continua aparecendo aqui.",
    moved: "O cliente mudou de número no WhatsApp. As respostas vão para o novo.",
    newDevice: "O WhatsApp avisa que a identidade deste cliente pode ter mudado, como ao trocar de celular.",
  },
  toCustomer: {
    cannotListen: "Desculpe, não consigo ouvir áudios. Pode escrever?",
    cannotOpen: "Desculpe, não consigo abrir esse tipo de mensagem. Leio texto, fotos e PDF.",
    answerHere: "Escolha uma opção.",
    answerAbove: "Leia a mensagem acima e responda aqui.",
    seeOptions: "Ver opções",
    moreOptions: "Mais opções",
    firstOptions: "Voltar ao início",
    range: "{from} a {to} de {count}",
    pickSeveral: "Escolha uma de cada vez e, no fim, “{button}”.",
    formLink: "Preencha o formulário aqui:",
    skip: "Pular",
    attached: "Arquivo anexado",
    changeWhich: "O que você quer alterar?",
    notUnderstood: "Desculpe, não entendi.",
    hints: {
      text: "Escreva sua resposta.",
      textarea: "Escreva em uma só mensagem.",
      email: "Escreva um e-mail como nome@exemplo.com.",
      contact: "Escreva um telefone completo ou um e-mail como nome@exemplo.com.",
      number: "Escreva um número.",
      date: "Escreva o dia, o mês e o ano.",
      select: "Escolha uma opção.",
      file: "Envie uma foto ou um PDF.",
    },
  },
};
