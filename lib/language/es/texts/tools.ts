import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const tools: Translation<typeof source.tools> = {
  address: {
    emptyPart: "{placeholder} forma parte de la dirección y no puede quedar vacío.",
    dots: "una parte de la dirección no puede ser «.» ni «..».",
    malformed: "su dirección debe empezar por http:// o https:// y un nombre de sitio sin variables.",
  },
  secretsUnreadable: "no se pudieron leer los secretos.",
  notRun: "La herramienta no se ejecutó: {why}",
  secretOrigin: "el secreto {name} no se puede enviar a {origin}. Vuelve a guardarlo con esa dirección.",
  mcp: {
    refused:
      "El servidor negó el acceso ({status}). Usa Conectar con OAuth para iniciar sesión, o agrega o revisa la credencial.",
    noServer: "Ningún servidor MCP respondió por HTTP (streamable). Su dirección suele terminar en /mcp. {detail}",
    reportedFailure: "La herramienta informó de un fallo.",
    tooLarge: "La respuesta del servidor supera los {max} MB o las {maxRequests} solicitudes.",
  },
  oauth: {
    notOffered:
      "Este servidor no ofrece iniciar sesión. Revisa su dirección o agrega como credencial la clave que te dio.",
    otherResource: "Este servidor pide acceso a {resource}, que no es su propia dirección. Revisa la dirección.",
    notHttps: "El inicio de sesión de este servidor no usa HTTPS.",
    refused: "El servidor de autorización lo rechazó ({reason}).",
    badAnswer: "La respuesta del servidor de autorización no es de las que permite OAuth con PKCE.",
  },
  openapi: {
    tooLarge: "El documento supera el límite de {max} MB. Exporta solo la parte que necesitas.",
    notOpenApi:
      "Esto no es un documento OpenAPI. Busca un archivo como openapi.json u openapi.yaml en la documentación de tu sistema.",
    webPage:
      "Esto es una página web, no un documento OpenAPI. En una página de documentación, busca bajo el título o en Download un enlace que termine en .json, .yaml o api-docs.",
    syntax: "El documento no es JSON ni YAML válido cerca de la línea {line} ({why}).",
    aliases: "Los alias del documento se repiten sin fin o lo expanden a más de {max} MB.",
    version:
      "Este documento usa la versión {shown} de OpenAPI (Swagger). Expórtalo o conviértelo a 2.0, 3.0, 3.1 o 3.2.",
    noOperations: "El documento no tiene operaciones en «paths».",
  },
  credentials: {
    key: "Pega la clave, o quita esta credencial si tu sistema no la pide.",
    samePlace: "Dos credenciales van en el mismo lugar. Quita una.",
    noSuchSecret: "No hay un secreto «{secret}» que se pueda enviar a {origin}.",
    name: "Escribe el nombre que espera tu sistema, como X-Api-Key.",
  },
  tooMuchToImport:
    "Hay demasiado para elegir: más de {max} operaciones, de 16 MB de parámetros o de {maxSeconds} segundos de lectura. Exporta solo la parte que necesitas.",
  unusable: {
    externalReference: "Hace referencia a otro archivo ({ref}). Exporta el documento como un solo archivo.",
    brokenReference: "Hace referencia a {ref}, que no está definido.",
    malformed: "Su definición no es válida ({where}).",
    tooLarge: "Sus parámetros son demasiado grandes para una herramienta.",
    method: "Una herramienta no puede usar el método {method}.",
    bodyType: "Envía {types}, y una herramienta solo puede enviar JSON o un formulario simple (URL-encoded).",
    bodyOnGet: "Necesita un cuerpo, y un GET no puede llevarlo.",
    parameterPlace: "Necesita «{name}» en «{place}», donde una herramienta no puede ponerlo.",
    listFormat: "Necesita la lista «{name}» en formato {format}, y una herramienta no puede escribirla así.",
    noNamedArguments: "Sus argumentos no son una lista de valores con nombre.",
  },
  noValue: "{placeholder} no tiene valor.",
  noValueSignedOut: "{placeholder} no tiene valor. El cliente debe haber iniciado sesión.",
  needsClient:
    "Este servidor no deja que Cauce se registre solo. Crea una aplicación OAuth en ese servicio y usa su ID de cliente.",
};
