import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const channels: Translation<typeof source.channels> = {
  widget: {
    title: "Seu site",
    description:
      "{count, plural, =0 {O chat como widget nas suas páginas. Nenhum site foi permitido ainda.} =1 {O chat como widget nas suas páginas. Há 1 site permitido.} other {O chat como widget nas suas páginas. Há {count} sites permitidos.}}",
    open: "Configurar o widget",
  },
  addressSetting: "A configuração é CAUCE_URL.",
  link: {
    title: "Link e código QR",
    description: "Uma página só com o seu chat, para quando você não tem site. Tem o mesmo nome, saudação e cor.",
    on: "Link ativo",
    notLive: "O link começa a funcionar quando você publicar.",
    stillLive: "O link continua funcionando até você publicar.",
    notPublic:
      "Os clientes não conseguem abrir {url} pela internet. Antes de imprimir, peça a quem instalou o Cauce que lhe dê um endereço público.",
    opens: "O que abre",
    justChat: "O chat",
    address: "Link",
    addressHint:
      "Coloque no seu perfil do Instagram ou do Google, ou em uma mensagem. Qualquer pessoa que o tenha pode conversar.",
    open: "Abrir a página",
    qr: "Código QR do link",
    download: "Baixar",
    print: "Imprimir",
  },
  unpublished: "O agente não está publicado, então o que chegar aqui vai direto para a caixa de entrada da equipe.",
  test: "Testar",
  edit: "Editar",
  saveAndTest: "Salvar e testar",
  testPassed: "A conexão funciona",
  testFailed: "Está salvo, mas a conexão não funciona",
  disconnect: "Desconectar",
  disconnectHint:
    "As mensagens param de chegar na hora e as credenciais são apagadas. As conversas ficam na caixa de entrada, mas ninguém poderá responder nelas até que você o conecte de novo a este agente.",
  secretHidden: "Fica guardado com criptografia e não é mostrado de novo.",
  secretKept: "Deixe em branco para manter o valor salvo.",
  health: {
    working: "Funcionando",
    waiting: "Ainda sem mensagens",
    failing: "Precisa de atenção",
    activity: "Última recebida: {received} · Última enviada: {sent}",
    never: "nenhuma",
    lastError: "Último erro, {at}",
    credentialsLost: "As credenciais foram perdidas com o segredo do servidor. Escolha Editar e informe-as de novo.",
  },
  whatsapp: {
    title: "WhatsApp",
    description:
      "O agente atende o WhatsApp da sua empresa. Você precisa de uma conta empresarial na Meta, que pode cobrar pelas mensagens.",
    connect: "Conectar um número",
    notPublic:
      "A Meta só entrega mensagens em um endereço público que comece com https, e o deste servidor é {url}. Peça um a quem instalou o Cauce.",
    intro:
      "Você vai copiar três dados da Meta e depois informar dois a ela. A Meta muda os menus com frequência, então procure o nome mais parecido.",
    app: {
      title: "Crie um app na Meta",
      help: "Entre com sua conta do Facebook, escolha Criar app, marque o WhatsApp como uso e vincule-o à sua empresa. Não é preciso programar nada.",
    },
    number: {
      title: "Copie a identificação do número",
      help: "No app, abra WhatsApp → Configuração da API. Em “De”, adicione seu número ou escolha o de teste da Meta. A identificação é a sequência longa logo abaixo, não o telefone.",
    },
    token: {
      title: "Crie um token que não expire",
      help: "O token daquela página dura no máximo um dia. Nas configurações da sua empresa, abra Usuários → Usuários do sistema, adicione um e atribua a ele o app e a conta do WhatsApp. Depois escolha Gerar token, sem expiração e com as permissões whatsapp_business_messaging e whatsapp_business_management.",
    },
    secret: {
      title: "Copie a chave secreta do app",
      help: "De volta ao app, abra Configurações do app → Básico e escolha Mostrar ao lado da chave secreta. Com ela o Cauce confere que as mensagens vêm da Meta.",
    },
    phoneNumberId: "Identificação do número de telefone",
    accessToken: "Token de acesso",
    appSecret: "Chave secreta do app",
  },
  webhook: {
    open: "Webhook",
    title: "Diga à Meta para onde enviar as mensagens",
    next: "Falta uma parte: diga à Meta para onde enviar as mensagens dos seus clientes.",
    paste: {
      title: "Cole estes dois dados",
      help: "No seu app da Meta, abra WhatsApp → Configuração → Webhook, cole-os e escolha Verificar e salvar.",
    },
    url: "URL de callback",
    token: "Token de verificação",
    tokenOnce: "Só é mostrado agora. Se você o perder, crie outro com o botão Webhook.",
    tokenHidden:
      "O que está salvo não pode ser mostrado. Criar outro não interrompe um webhook que a Meta já verificou.",
    newToken: "Criar outro token",
    subscribe: {
      title: "Assine as mensagens",
      help: "Na lista de campos do webhook, mais abaixo, ative “messages”. Se você também atende este número pelo app WhatsApp Business, ative ainda “smb_message_echoes”.",
    },
    tryIt: {
      title: "Escreva para o número",
      help: "Publique o app na Meta (modo ativo) e envie uma mensagem do seu telefone. Quando ela chegar, este canal mostrará “Funcionando”. O número de teste da Meta só responde aos telefones que você listar em Configuração da API.",
    },
  },
  email: {
    title: "E-mail",
    description:
      "O agente lê uma caixa de e-mail sua e redige as respostas. A menos que você mude isso, alguém da equipe envia cada uma.",
    connect: "Conectar uma caixa de e-mail",
    intro:
      "Use uma que seja só para clientes, pois o agente lê tudo o que chegar a partir de agora. Nada é movido nem apagado.",
    mailbox: "Indique a caixa",
    service: "Serviço de e-mail",
    address: "Endereço de e-mail",
    name: "Nome do remetente",
    needsOAuth:
      "Outlook, Hotmail e Microsoft 365 só deixam um programa entrar pela própria página de login (OAuth), que o Cauce não aceita. Nenhuma senha vai funcionar. Você pode encaminhar esses e-mails para uma caixa de outro serviço e conectar essa; as respostas sairão do endereço dela.",
    getPassword: "Obtenha a senha",
    password: "Senha",
    services: {
      gmail: {
        name: "Gmail, Google Workspace",
        help: "Sua senha de sempre não serve. Ative a verificação em duas etapas, crie uma senha de app e cole as 16 letras. Se o Google não oferecer essa opção, sua organização só permite OAuth, que o Cauce não aceita.",
      },
      yahoo: {
        name: "Yahoo",
        help: "Sua senha de sempre não serve. Na página de segurança da conta, crie uma senha de app.",
      },
      icloud: {
        name: "iCloud",
        help: "Sua senha de sempre não serve. Em Início de sessão e segurança, crie uma senha específica de app.",
      },
      zoho: {
        name: "Zoho",
        help: "Ative o IMAP nas configurações do Zoho Mail, se o seu plano tiver, e crie uma senha de app em Segurança. Essas configurações também informam seus servidores, que variam por plano e região.",
      },
      hostinger: {
        name: "Hostinger",
        help: "Use a senha da própria caixa, não a da sua conta da Hostinger.",
      },
      microsoft: {
        name: "Outlook, Hotmail, Microsoft 365",
        help: "A Microsoft não aceita aqui nem sua senha nem uma senha de app.",
      },
      other: {
        name: "Outro",
        help: "Costuma ser a senha da própria caixa. Se você entra com uma segunda etapa, procure “senha de app” nas configurações de segurança.",
      },
    },
    servers: "Confira os servidores",
    serversHelp:
      "Se já estiverem preenchidos, deixe assim. Se não, procure “IMAP e SMTP” na ajuda do seu serviço de e-mail.",
    serversMoved: "Se você mudar um servidor, informe a senha de novo.",
    host: {
      imap: "Servidor de entrada (IMAP)",
      smtp: "Servidor de saída (SMTP)",
    },
    port: "Porta {protocol}",
    security: "Criptografia {protocol}",
    automatic: "Automática",
    unencrypted: "Nenhuma",
    username: {
      label: "Usuário",
      hint: "Só se não for o endereço.",
    },
    folder: {
      label: "Pasta a ler",
      hint: "INBOX é a principal.",
    },
    whoSends: "Escolha quem envia",
    drafts: {
      label: "Alguém da equipe confere cada resposta antes do envio",
      hint: "Os rascunhos esperam na caixa de entrada, entre as conversas a aprovar. Sem isto, o agente envia sozinho.",
    },
    tryIt: "Agora escreva para ela de outro endereço. A mensagem deve chegar à caixa de entrada em menos de um minuto.",
    fixIt: "Feche isto e escolha Editar para corrigir.",
  },
};
