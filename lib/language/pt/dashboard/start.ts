import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const start: Translation<typeof source.start> = {
  step: "Passo {step} de {count}",
  back: "Voltar",
  next: "Continuar",
  link: {
    begin: {
      title: "O jeito fácil",
      body: "Informe seu site ou seus arquivos e deixe-o pronto em quatro passos.",
      action: "Começar pelo meu site",
    },
    resume: { title: "Você tem um agente pela metade", body: "Tudo está como você deixou.", action: "Terminar" },
  },
  resumed: { body: "Você continua “{name}” de onde parou.", another: "Começar outro" },
  site: {
    title: "O que seu agente deve saber?",
    description: "Ele responde aos seus clientes com o que dizem seu site ou seus arquivos.",
    address: "O endereço do seu site",
    addressExample: "minhaloja.com.br",
    addressHint: "Deixe vazio se não tiver site. Páginas do Instagram e do Facebook não podem ser lidas.",
    refused: "Use o endereço que seus clientes usam, ou apague-o e siga com arquivos.",
    files: "Seus arquivos",
    filesHint: "Uma lista de preços, um cardápio ou perguntas frequentes, em PDF, Word ou Excel.",
    write: "Escrever um texto",
    skip: "Continuar sem nada",
    advanced: "Prefiro o editor avançado",
  },
  status: {
    reading: "Lendo {site}",
    meanwhile: "Enquanto isso, você pode seguir.",
    read: "{count, plural, =1 {1 página lida} other {{count, number} páginas lidas}} de {site}.",
    pages: "Ver as páginas",
    failed: "Não foi possível ler {site}",
    otherwise: "Você também pode enviar um arquivo ou escrever um texto no lugar.",
    change: "Mudar o endereço ou enviar arquivos",
    empty: "Ele ainda não sabe nada do seu negócio, então não pode responder perguntas.",
    add: "Adicionar informações",
  },
  abilities: {
    title: "O que ele deve fazer?",
    description: "Você pode mudar tudo isso depois.",
    kind: "Seu tipo de negócio",
    other: "Outro tipo",
    handoffHint: "Quando pedem uma pessoa ou o assunto é delicado.",
    proposed: "O que propomos",
    proposedHint: "Corrija o que não estiver certo. Tudo é salvo sozinho.",
    wording: "A IA está melhorando estes textos. O que você mudar fica como você deixar.",
    name: "O nome do seu negócio",
    language: "O idioma que ele fala",
  },
  try: {
    withoutModel: "Sem uma IA conectada, ele só repete seus textos. Escreva como um cliente: só você vê.",
    teach: "Errou? Ensine a resposta",
    title: "Teste",
    description: "Toque em uma pergunta ou escreva como um cliente. Só você vê isto.",
    questions: "Perguntas para testar",
  },
  publish: {
    title: "Coloque no ar",
    description:
      "Ao publicar, você recebe um link, um QR code e o chat para seu site. Ninguém o vê até você compartilhar.",
    submit: "Publicar",
    early: "Publicar sem esperar",
    fresh: {
      title: "Manter em dia com meu site",
      hint: "Seu site é lido toda semana, e os novos preços e textos são publicados sozinhos.",
    },
  },
  live: {
    title: "Seu agente está no ar",
    description: "Agora leve-o aos seus clientes. Tudo isto fica na página do seu agente.",
    notPublic:
      "Por enquanto este Cauce não é acessível pela internet, então seus clientes não conseguirão abrir o link nem o chat. Peça a quem o instalou que lhe dê um endereço público.",
    share: "Compartilhe o link",
    open: "Abrir o chat",
    reach: "Onde seus clientes chegam até você",
    records: "Os contatos, as reservas e os pedidos ficam em uma lista.",
    openRecords: "Ver a lista",
    inbox: "Quem precisa de uma pessoa espera por você na caixa de entrada.",
    openInbox: "Abrir a caixa de entrada",
    channels: "WhatsApp e e-mail",
    channelsHint: "O mesmo agente também pode responder por lá.",
    connect: "Conectar",
    finish: "Ir para meu agente",
  },
  install: {
    title: "Coloque no seu site",
    description: "Cole este código uma vez e o chat aparece em um canto. Ele já é permitido em {hosts}.",
    how: "Onde eu colo?",
    builders: {
      wordpress: {
        name: "WordPress",
        steps: "Instale um plugin de código para cabeçalho e rodapé, como o WPCode, e cole no rodapé (Footer).",
      },
      shopify: {
        name: "Shopify",
        steps: "Loja virtual → Temas → Editar código → theme.liquid, logo antes de </body>.",
      },
      wix: {
        name: "Wix",
        steps: "Configurações → Código personalizado → Adicionar código, em todas as páginas, no fim do body.",
      },
      other: {
        name: "Qualquer outro",
        steps: "Procure “código personalizado” nas configurações, ou cole logo antes de </body> em cada página.",
      },
    },
    send: "Enviar a quem cuida do meu site",
    mailSubject: "Por favor, coloque o chat no nosso site",
    mailBody:
      "Olá,\n\nPor favor, cole esta linha logo antes de {end} em todas as páginas do nosso site ({hosts}):\n\n{code}\n\nObrigado.",
  },
};
