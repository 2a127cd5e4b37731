import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const auth: Translation<typeof source.auth> = {
  language: "Idioma",
  name: "Seu nome",
  email: "E-mail",
  password: "Senha",
  newPassword: "Nova senha",
  passwordHint: "Pelo menos {min} caracteres.",
  signIn: "Entrar",
  backToSignIn: "Voltar para o login",
  forgot: "Esqueceu a senha?",
  invitationOnly: "Não tem conta? Peça um convite a um administrador do seu espaço de trabalho.",
  noOwner: "Este servidor ainda não tem proprietário. Abra o link que ele mostrou no terminal ao iniciar.",
  setup: {
    title: "Boas-vindas ao Cauce",
    description: "Crie a primeira conta. Ela será a proprietária do seu espaço de trabalho e vai operar este servidor.",
    workspace: "Nome do seu negócio",
    submit: "Criar conta",
  },
  invite: {
    loading: "Convite",
    title: "Participe de {workspace}",
    description: "Você recebeu um convite com a função “{role}”.",
    existing: "{email} já tem uma conta. Entre com ela para participar.",
    submit: "Participar",
  },
  reset: {
    title: "Redefina sua senha",
    description: "Vamos enviar por e-mail um link para você escolher uma nova.",
    send: "Enviar link",
    sent: "Se esse endereço tiver uma conta, o link está a caminho. Ele vale por uma hora.",
    noEmail:
      "Este servidor não envia e-mails. Peça um link a quem o opera: ele é criado em Configurações, Espaço de trabalho, Servidor.",
    ownServer: "Se for você, pare o servidor, execute isto na pasta dele e inicie-o de novo:",
    ownEmail: "SEU_EMAIL",
    choose: "Escolha uma nova senha",
    save: "Salvar senha",
    done: "Sua senha foi alterada.",
  },
};
