import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const platform: Translation<typeof source.platform> = {
  noSuchRoute: "Esa ruta no existe. GET /api/v1/openapi.json las enumera.",
  notARevision: "Se esperaba una revisión, como 7.",
  notFound: "No se encontró {thing}.",
  invalidRequest: "La solicitud no es válida.",
  fields: {
    name: "Escribe un nombre.",
    email: "Escribe un correo como ana@ejemplo.com.",
    password: "Usa al menos {min} caracteres.",
    oneLine: "Pega el valor en una sola línea, sin acentos ni símbolos especiales.",
    url: "Escribe una dirección completa, como https://api.ejemplo.com, sin contraseñas ni comodines.",
  },
  database: {
    silent: "La base de datos no responde.",
    readOnly: "La base de datos es de solo lectura.",
  },
  unreachable: "No se pudo contactar con el servidor. Revisa tu conexión e inténtalo de nuevo.",
  unexpected: "Algo falló en el servidor. Inténtalo de nuevo.",
  body: {
    tooLarge: "La solicitud supera el límite de {size}.",
    tooSlow: "La solicitud llegó demasiado lenta. Revisa tu conexión y vuelve a intentarlo.",
    notJson: "{what} no es JSON válido. {why}",
    tooDeep: "{what} tiene más de {max} niveles de anidación.",
    name: "El cuerpo",
    notAForm: "La subida está incompleta o no es un formulario multipart. Inténtalo de nuevo.",
    oneFile: "Envía los archivos de uno en uno.",
  },
  outbound: {
    failed: "La solicitud falló: {message}",
    timedOut: "Se agotó el tiempo de espera de {seconds} s.",
    answered: "El servidor respondió con el estado {status}.",
    notFollowed:
      "El servidor redirigió a {origin}{pathname}. Una herramienta no sigue redirecciones a otro sitio ni las que repetirían una escritura: ponle la dirección final.",
    badUrl: "La dirección debe ser una URL completa con http:// o https://, sin usuario ni contraseña.",
    private:
      "{hostname} es una dirección privada. Para permitirla, quien administra este servidor debe añadir {entry} a CAUCE_ALLOW_HOSTS y reiniciarlo.",
    unknownHost:
      "No se encontró {hostname}. Si solo el proxy de este servidor puede encontrarlo, quien lo administra debe añadirlo a CAUCE_ALLOW_HOSTS.",
    tooManyRedirects: "La dirección redirige más de {max} veces.",
    proxyRefused:
      "El proxy de este servidor (HTTPS_PROXY) no conectó con {target} ({code}). Si admite los sitios por su nombre, añade el sitio a CAUCE_ALLOW_HOSTS.",
  },
  rateLimited: "Demasiadas solicitudes. Espera un minuto y vuelve a intentarlo.",
  quoted: "«{text}»",
};
