import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsConnections: Translation<typeof source.settingsConnections> = {
  connect: "Conectar com OAuth",
  reconnect: "Reconectar",
  reconnectTo: "Reconectar {name}",
  connected: "Conectado",
  lapsed: "Expirou",
  hasLapsed: "A conexão {name} expirou. As ferramentas dela não funcionam até você reconectá-la.",
  signIn: {
    title: "Entrar em um servidor MCP",
    intro:
      "Você entra uma vez, na página do próprio servidor, e o Cauce mantém a conexão renovada. O agente vai agir como essa conta para todos os clientes.",
    url: "Endereço do servidor",
    next: "Entrar",
    ownApp: "Usar meu próprio aplicativo OAuth",
    ownAppHint: "Só se o servidor pedir. Crie-o nas configurações desse serviço, com este endereço de retorno.",
    redirect: "Endereço de retorno (redirect URI)",
    waiting: "Conclua o login em {site}, na aba que se abriu. Esta janela fecha sozinha.",
    open: "Abrir a página de login",
  },
  client: {
    title: "Conectar com ID e segredo de cliente",
    intro: "Para sistemas que usam credenciais de cliente OAuth. O Cauce obtém um token com elas e o mantém renovado.",
    tokenUrl: "Endereço do token",
    tokenUrlHint: "A documentação do sistema o chama de token URL ou token endpoint.",
    audience: "Público (audience)",
    audienceHint: "Só se a documentação indicar um.",
    save: "Conectar",
  },
  clientId: "ID de cliente",
  clientSecret: "Segredo de cliente",
  scope: "Permissões (scopes)",
  scopeHint: "Separadas por espaços.",
  callback: {
    title: "Conexão",
    done: "Conectado. Você pode fechar esta aba e voltar ao Cauce.",
  },
};
