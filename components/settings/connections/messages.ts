import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    connect: "Connect with OAuth",
    reconnect: "Reconnect",
    reconnectTo: (name: string) => `Reconnect ${name}`,
    connected: "Connected",
    lapsed: "Lapsed",
    hasLapsed: (name: string) => `The connection ${name} has lapsed. Its tools do not work until you reconnect it.`,
    signIn: {
      title: "Sign in to an MCP server",
      intro:
        "You sign in once, on the server's own page, and Cauce keeps the connection renewed. The agent will act as that account for every customer.",
      url: "The server's address",
      next: "Sign in",
      ownApp: "Use my own OAuth app",
      ownAppHint: "Only if the server asks for one. Create it in that service's settings, with this return address.",
      redirect: "Return address (redirect URI)",
      waiting: (site: string) =>
        `Finish signing in at ${site}, in the tab that has opened. This window closes by itself.`,
      open: "Open the sign-in page",
    },
    client: {
      title: "Connect with a client ID and secret",
      intro: "For systems that use OAuth client credentials. Cauce gets a token with them and keeps it renewed.",
      tokenUrl: "Token address",
      tokenUrlHint: "The system's documentation calls it the token URL or token endpoint.",
      audience: "Audience",
      audienceHint: "Only if the documentation names one.",
      save: "Connect",
    },
    clientId: "Client ID",
    clientSecret: "Client secret",
    scope: "Permissions (scopes)",
    scopeHint: "Separated by spaces.",
    callback: { title: "Connection", done: "Connected. You can close this tab and go back to Cauce." },
  },
  es: {
    connect: "Conectar con OAuth",
    reconnect: "Volver a conectar",
    reconnectTo: (name) => `Volver a conectar ${name}`,
    connected: "Conectado",
    lapsed: "Caducó",
    hasLapsed: (name) => `La conexión ${name} caducó. Sus herramientas no funcionan hasta que vuelvas a conectarla.`,
    signIn: {
      title: "Iniciar sesión en un servidor MCP",
      intro:
        "Inicias sesión una vez, en la página del propio servidor, y Cauce mantiene la conexión al día. El agente actuará como esa cuenta con todos los clientes.",
      url: "Dirección del servidor",
      next: "Iniciar sesión",
      ownApp: "Usar mi propia aplicación OAuth",
      ownAppHint: "Solo si el servidor la pide. Créala en los ajustes de ese servicio, con esta dirección de retorno.",
      redirect: "Dirección de retorno (redirect URI)",
      waiting: (site) =>
        `Termina de iniciar sesión en ${site}, en la pestaña que se abrió. Esta ventana se cierra sola.`,
      open: "Abrir la página de inicio de sesión",
    },
    client: {
      title: "Conectar con ID y secreto de cliente",
      intro: "Para sistemas que usan credenciales de cliente de OAuth. Cauce obtiene un token con ellas y lo renueva.",
      tokenUrl: "Dirección del token",
      tokenUrlHint: "La documentación del sistema la llama token URL o token endpoint.",
      audience: "Audiencia (audience)",
      audienceHint: "Solo si la documentación indica una.",
      save: "Conectar",
    },
    clientId: "ID de cliente",
    clientSecret: "Secreto de cliente",
    scope: "Permisos (scopes)",
    scopeHint: "Separados por espacios.",
    callback: { title: "Conexión", done: "Conectado. Ya puedes cerrar esta pestaña y volver a Cauce." },
  },
});
