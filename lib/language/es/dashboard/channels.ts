import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const channels: Translation<typeof source.channels> = {
  widget: {
    title: "Tu sitio",
    description:
      "{count, plural, =0 {El chat como widget en tus páginas. Aún no hay sitios permitidos.} one {El chat como widget en tus páginas. Hay 1 sitio permitido.} other {El chat como widget en tus páginas. Hay {count} sitios permitidos.}}",
    open: "Configurar el widget",
  },
  addressSetting: "El ajuste es CAUCE_URL.",
  link: {
    title: "Enlace y código QR",
    description: "Una página solo con tu chat, para cuando no tienes sitio. Lleva el mismo nombre, saludo y color.",
    on: "Enlace activo",
    notLive: "El enlace empieza a funcionar cuando publiques.",
    stillLive: "El enlace sigue funcionando hasta que publiques.",
    notPublic:
      "Los clientes no pueden abrir {url} desde internet. Antes de imprimir, pide a quien instaló Cauce que le dé una dirección pública.",
    opens: "Qué abre",
    justChat: "El chat",
    address: "Enlace",
    addressHint:
      "Ponlo en tu perfil de Instagram o de Google, o en un mensaje. Cualquiera que lo tenga puede conversar.",
    open: "Abrir la página",
    qr: "Código QR del enlace",
    download: "Descargar",
    print: "Imprimir",
  },
  unpublished: "El agente no está publicado, así que lo que llegue aquí va directo a la bandeja del equipo.",
  test: "Probar",
  edit: "Editar",
  saveAndTest: "Guardar y probar",
  testPassed: "La conexión funciona",
  testFailed: "Está guardado, pero la conexión no funciona",
  disconnect: "Desconectar",
  disconnectHint:
    "Los mensajes dejan de llegar de inmediato y se borran sus credenciales. Sus conversaciones quedan en la bandeja, pero no se podrá responder en ellas hasta que lo vuelvas a conectar a este agente.",
  secretHidden: "Se guarda con cifrado y no se vuelve a mostrar.",
  secretKept: "Déjalo en blanco para conservar el valor guardado.",
  health: {
    working: "Funciona",
    waiting: "Aún sin mensajes",
    failing: "Requiere atención",
    activity: "Último recibido: {received} · Último enviado: {sent}",
    never: "ninguno",
    lastError: "Último error, {at}",
    credentialsLost: "Sus credenciales se perdieron con el secreto del servidor. Elige Editar e ingrésalas de nuevo.",
  },
  whatsapp: {
    title: "WhatsApp",
    description:
      "El agente atiende el WhatsApp de tu negocio. Necesitas una cuenta de empresa en Meta, que puede cobrar por los mensajes.",
    connect: "Conectar un número",
    notPublic:
      "Meta solo entrega mensajes a una dirección pública que empiece con https, y la de este servidor es {url}. Pide una a quien instaló Cauce.",
    intro:
      "Vas a copiar tres datos de Meta y luego le darás dos. Meta cambia a menudo sus menús, así que busca el nombre más parecido.",
    app: {
      title: "Crea una app en Meta",
      help: "Entra con tu cuenta de Facebook, elige Crear app, marca WhatsApp como su uso y vincúlala a tu negocio. No hay que programar nada.",
    },
    number: {
      title: "Copia el identificador del número",
      help: "En la app, abre WhatsApp → Configuración de la API. En «De», agrega tu número o elige el de prueba de Meta. El identificador es la cifra larga que aparece debajo, no el teléfono.",
    },
    token: {
      title: "Crea un token que no venza",
      help: "El token de esa página dura un día como mucho. En la configuración de tu negocio, abre Usuarios → Usuarios del sistema, agrega uno y asígnale la app y la cuenta de WhatsApp. Luego elige Generar token, sin vencimiento y con los permisos whatsapp_business_messaging y whatsapp_business_management.",
    },
    secret: {
      title: "Copia la clave secreta de la app",
      help: "De vuelta en la app, abre Configuración de la app → Básica y elige Mostrar junto a la clave secreta. Con ella Cauce comprueba que los mensajes vienen de Meta.",
    },
    phoneNumberId: "Identificador del número de teléfono",
    accessToken: "Token de acceso",
    appSecret: "Clave secreta de la app",
  },
  webhook: {
    open: "Webhook",
    title: "Dile a Meta adónde enviar los mensajes",
    next: "Falta una parte: dile a Meta adónde enviar los mensajes de tus clientes.",
    paste: {
      title: "Pega estos dos datos",
      help: "En tu app de Meta, abre WhatsApp → Configuración → Webhook, pégalos y elige Verificar y guardar.",
    },
    url: "URL de devolución de llamada",
    token: "Token de verificación",
    tokenOnce: "Solo se muestra ahora. Si lo pierdes, crea otro con el botón Webhook.",
    tokenHidden: "El guardado no se puede mostrar. Crear otro no detiene un webhook que Meta ya verificó.",
    newToken: "Crear otro token",
    subscribe: {
      title: "Suscríbete a los mensajes",
      help: "En la lista de campos del webhook, más abajo, activa «messages». Si también atiendes este número desde la app WhatsApp Business, activa además «smb_message_echoes».",
    },
    tryIt: {
      title: "Escribe al número",
      help: "Publica la app en Meta (modo activo) y envía un mensaje desde tu teléfono. Cuando llegue, este canal dirá «Funciona». El número de prueba de Meta solo responde a los teléfonos que anotes en Configuración de la API.",
    },
  },
  email: {
    title: "Correo",
    description:
      "El agente lee un buzón tuyo y redacta las respuestas. Salvo que indiques otra cosa, alguien del equipo envía cada una.",
    connect: "Conectar un buzón",
    intro:
      "Usa uno que sea solo para clientes, porque el agente lee todo lo que llegue desde ahora. No se mueve ni se borra nada.",
    mailbox: "Indica el buzón",
    service: "Servicio de correo",
    address: "Dirección de correo",
    name: "Nombre del remitente",
    needsOAuth:
      "Outlook, Hotmail y Microsoft 365 solo dejan entrar a un programa con su propia página de acceso (OAuth), que Cauce no admite. Ninguna contraseña va a funcionar. Puedes reenviar ese correo a un buzón de otro servicio y conectar ese; las respuestas saldrán de su dirección.",
    getPassword: "Consigue su contraseña",
    password: "Contraseña",
    services: {
      gmail: {
        name: "Gmail, Google Workspace",
        help: "Tu contraseña habitual no sirve. Activa la verificación en dos pasos, crea una contraseña de aplicación y pega sus 16 letras. Si Google no te la ofrece, tu organización solo permite OAuth, que Cauce no admite.",
      },
      yahoo: {
        name: "Yahoo",
        help: "Tu contraseña habitual no sirve. En la página de seguridad de tu cuenta, crea una contraseña de aplicación.",
      },
      icloud: {
        name: "iCloud",
        help: "Tu contraseña habitual no sirve. En Inicio de sesión y seguridad, crea una contraseña de app.",
      },
      zoho: {
        name: "Zoho",
        help: "Activa IMAP en la configuración de Zoho Mail, si tu plan lo incluye, y crea una contraseña de aplicación en Seguridad. Esa configuración también indica tus servidores, que cambian según el plan y la región.",
      },
      hostinger: {
        name: "Hostinger",
        help: "Usa la contraseña del buzón, no la de tu cuenta de Hostinger.",
      },
      microsoft: {
        name: "Outlook, Hotmail, Microsoft 365",
        help: "Microsoft no acepta aquí ni tu contraseña ni una de aplicación.",
      },
      other: {
        name: "Otro",
        help: "Suele ser la contraseña del buzón. Si entras con un segundo paso, busca «contraseña de aplicación» en sus ajustes de seguridad.",
      },
    },
    servers: "Revisa los servidores",
    serversHelp: "Si ya están completos, déjalos así. Si no, busca «IMAP y SMTP» en la ayuda de tu servicio de correo.",
    serversMoved: "Si cambias un servidor, ingresa la contraseña de nuevo.",
    host: {
      imap: "Servidor de entrada (IMAP)",
      smtp: "Servidor de salida (SMTP)",
    },
    port: "Puerto {protocol}",
    security: "Cifrado {protocol}",
    automatic: "Automático",
    unencrypted: "Ninguno",
    username: {
      label: "Usuario",
      hint: "Solo si no es la dirección.",
    },
    folder: {
      label: "Carpeta que se lee",
      hint: "INBOX es la principal.",
    },
    whoSends: "Elige quién envía",
    drafts: {
      label: "Alguien del equipo revisa cada respuesta antes de enviarla",
      hint: "Los borradores esperan en la bandeja, en «Por aprobar». Sin esto, el agente envía por su cuenta.",
    },
    tryIt: "Ahora escríbele desde otra dirección. El mensaje debería llegar a la bandeja en menos de un minuto.",
    fixIt: "Cierra esto y elige Editar para corregirlo.",
  },
};
