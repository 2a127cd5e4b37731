import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const start: Translation<typeof source.start> = {
  step: "Paso {step} de {count}",
  back: "Atrás",
  next: "Continuar",
  link: {
    begin: {
      title: "La forma fácil",
      body: "Dale tu sitio o tus archivos y tenlo listo en cuatro pasos.",
      action: "Empezar con mi sitio",
    },
    resume: { title: "Tienes un agente a medias", body: "Todo está como lo dejaste.", action: "Terminarlo" },
  },
  resumed: { body: "Sigues con «{name}» donde lo dejaste.", another: "Empezar otro" },
  site: {
    title: "¿Qué debe saber tu agente?",
    description: "Responde a tus clientes con lo que dicen tu sitio o tus archivos.",
    address: "La dirección de tu sitio",
    addressExample: "mitienda.com",
    addressHint: "Déjala vacía si no tienes sitio. Las páginas de Instagram y Facebook no se pueden leer.",
    refused: "Pon la dirección que usan tus clientes, o bórrala y sigue con archivos.",
    files: "Tus archivos",
    filesHint: "Una lista de precios, una carta o preguntas frecuentes, en PDF, Word o Excel.",
    write: "Escribir un texto",
    skip: "Continuar sin nada",
    advanced: "Prefiero el editor avanzado",
  },
  status: {
    reading: "Leyendo {site}",
    meanwhile: "Mientras tanto, puedes seguir.",
    read: "{count, plural, one {Se leyó 1 página} other {Se leyeron {count, number} páginas}} de {site}.",
    pages: "Ver las páginas",
    failed: "No se pudo leer {site}",
    otherwise: "También puedes subir un archivo o escribir un texto en su lugar.",
    change: "Cambiar la dirección o subir archivos",
    empty: "Aún no sabe nada de tu negocio, así que no puede responder preguntas.",
    add: "Agregar información",
  },
  abilities: {
    title: "¿Qué debe hacer?",
    description: "Puedes cambiar todo esto después.",
    kind: "Tu tipo de negocio",
    other: "Otro tipo",
    handoffHint: "Cuando piden una persona o es algo delicado.",
    proposed: "Lo que te proponemos",
    proposedHint: "Corrige lo que no esté bien. Se guarda solo.",
    wording: "La IA está mejorando estos textos. Lo que tú cambies se queda como lo dejes.",
    name: "El nombre de tu negocio",
    language: "El idioma en que habla",
  },
  try: {
    withoutModel: "Sin una IA conectada, solo repite tus textos. Escribe como un cliente: solo tú lo ves.",
    teach: "¿Falló? Enséñale la respuesta",
    title: "Pruébalo",
    description: "Toca una pregunta o escribe como un cliente. Solo tú lo ves.",
    questions: "Preguntas para probar",
  },
  publish: {
    title: "Ponlo en marcha",
    description:
      "Al publicar recibes un enlace, un código QR y el chat para tu sitio. Nadie lo ve hasta que los compartas.",
    submit: "Publicar",
    early: "Publicar sin esperar",
    fresh: {
      title: "Mantenerlo al día con mi sitio",
      hint: "Tu sitio se lee cada semana, y los precios y textos nuevos se publican solos.",
    },
  },
  live: {
    title: "Tu agente está en marcha",
    description: "Ahora acércalo a tus clientes. Todo esto queda en la página de tu agente.",
    notPublic:
      "Por ahora no se llega a este Cauce desde internet, así que tus clientes no podrán abrir el enlace ni el chat. Pide a quien lo instaló que le dé una dirección pública.",
    share: "Comparte su enlace",
    open: "Abrir el chat",
    reach: "Dónde te llegan tus clientes",
    records: "Los datos de contacto, las reservas y los pedidos quedan en una lista.",
    openRecords: "Ver la lista",
    inbox: "Quien necesita a una persona te espera en la bandeja.",
    openInbox: "Abrir la bandeja",
    channels: "WhatsApp y correo",
    channelsHint: "El mismo agente también puede responder ahí.",
    connect: "Conectarlos",
    finish: "Ir a mi agente",
  },
  install: {
    title: "Ponlo en tu sitio",
    description: "Pega este código una vez y el chat aparece en una esquina. Ya está permitido en {hosts}.",
    how: "¿Dónde lo pego?",
    builders: {
      wordpress: {
        name: "WordPress",
        steps: "Instala un plugin de código para cabecera y pie, como WPCode, y pégalo en el pie (Footer).",
      },
      shopify: {
        name: "Shopify",
        steps: "Tienda online → Temas → Editar código → theme.liquid, justo antes de </body>.",
      },
      wix: {
        name: "Wix",
        steps: "Ajustes → Código personalizado → Agregar código, en todas las páginas, al final del body.",
      },
      other: {
        name: "Cualquier otro",
        steps: "Busca «código personalizado» en sus ajustes, o pégalo justo antes de </body> en cada página.",
      },
    },
    send: "Enviarlo a quien lleva mi sitio",
    mailSubject: "Por favor, pon el chat en nuestro sitio",
    mailBody:
      "Hola:\n\nPor favor, pega esta línea justo antes de {end} en todas las páginas de nuestro sitio ({hosts}):\n\n{code}\n\nGracias.",
  },
};
