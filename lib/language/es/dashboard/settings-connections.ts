import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsConnections: Translation<typeof source.settingsConnections> = {
  connect: "Conectar con OAuth",
  reconnect: "Volver a conectar",
  reconnectTo: "Volver a conectar {name}",
  connected: "Conectado",
  lapsed: "Caducó",
  hasLapsed: "La conexión {name} caducó. Sus herramientas no funcionan hasta que vuelvas a conectarla.",
  signIn: {
    title: "Iniciar sesión en un servidor MCP",
    intro:
      "Inicias sesión una vez, en la página del propio servidor, y Cauce mantiene la conexión al día. El agente actuará como esa cuenta con todos los clientes.",
    url: "Dirección del servidor",
    next: "Iniciar sesión",
    ownApp: "Usar mi propia aplicación OAuth",
    ownAppHint: "Solo si el servidor la pide. Créala en los ajustes de ese servicio, con esta dirección de retorno.",
    redirect: "Dirección de retorno (redirect URI)",
    waiting: "Termina de iniciar sesión en {site}, en la pestaña que se abrió. Esta ventana se cierra sola.",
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
  callback: {
    title: "Conexión",
    done: "Conectado. Ya puedes cerrar esta pestaña y volver a Cauce.",
  },
};
