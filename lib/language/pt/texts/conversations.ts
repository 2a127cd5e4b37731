import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const conversations: Translation<typeof source.conversations> = {
  theCard: "o cartão",
  cardNotPending: "Este cartão não está mais esperando resposta.",
  files: {
    notUploaded: "Esse arquivo não está mais disponível. Anexe-o de novo.",
    tooMany: "Você pode enviar até {max} arquivos em uma conversa.",
    tooLarge: "O arquivo tem mais de 10 MB.",
    wrongType: "Só é possível anexar imagens (PNG, JPEG, GIF, WebP) e PDFs.",
    badLink: "Este link expirou ou não é válido. Abra o arquivo pela conversa.",
    tooManyWaiting: "Há arquivos demais esperando envio. Envie-os primeiro ou tente mais tarde.",
    noMoreToday: "Não é possível anexar mais arquivos hoje. Você ainda pode escrever sua mensagem.",
  },
  theFile: "o arquivo",
  messageOrAnswer: "Envie só uma destas coisas: uma message, um start, ou um conversationId com um actionResponse.",
  cannotStart: "Essa opção não está disponível. Escreva o que você precisa.",
  siteNotAllowed: "{origin} não está entre os sites permitidos deste agente. Adicione-o na aba Widget e publique.",
  linkIsForOne: "Este link só continua a própria conversa. Para outros assuntos, use o chat do site.",
  theTestConversation: "essa conversa de teste",
  identityRefused:
    "A identidade foi recusada ({why}). Ela deve ser um JWT HS256 com sub e exp, assinado com o segredo de identidade do agente.",
  badToken: "O token do cliente está ausente, expirou ou não é válido. Obtenha um em POST /api/v1/chat/visitors.",
  notAddress: "Escreva um e-mail como nome@exemplo.com.",
  sendsNoEmail: "Este servidor não envia e-mails.",
  emptyMessage: "Escreva algo primeiro.",
  theReply: "a resposta",
  notAskedYet: "Ainda não perguntamos ao cliente sobre esta conversa.",
  idOfReply: "Esse id pertence a uma resposta. Dê a cada mensagem um id próprio.",
  busy: "Espere a resposta antes de escrever mais.",
  notPublished: "Não há agente publicado com este id.",
  theConversation: "a conversa",
};
