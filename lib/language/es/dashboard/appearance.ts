import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const appearance: Translation<typeof source.appearance> = {
  look: "Apariencia",
  lookDescription: "El chat de prueba muestra cada cambio al momento.",
  title: "Título",
  greeting: "Saludo",
  greetingHint: "Lo primero que lee un cliente al abrir el chat.",
  color: "Color",
  pickColor: "Elegir un color",
  colorCode: "Código del color",
  colorError: "Escribe un código como #0f766e, o elige el color en el recuadro.",
  install: "Ponlo en tu sitio",
  installDescription: "Permite tu sitio, pega una línea en sus páginas y publica el agente.",
  origins: "Sitios permitidos",
  originsHint: "Pega la dirección de cualquier página de tu sitio. Con y sin «www» cuentan como dos sitios.",
  originError: "«{text}» no es la dirección de un sitio. Escríbela como www.ejemplo.com.",
  noOrigins: "Mientras no agregues un sitio, el chat no cargará en el tuyo.",
  anyOrigin: "Con *, cualquier sitio puede mostrar este agente y gastar tu presupuesto.",
  snippet: "Código para tu sitio",
  snippetHint: "Pégalo justo antes de </body>, o en el apartado de «código personalizado» de tu creador de sitios.",
  unpublished: "El chat aparecerá en tu sitio cuando publiques el agente.",
  identity: "Reconoce a los clientes que iniciaron sesión",
  identityDescription:
    "Es opcional, y es tarea de quien programa tu sitio. Tu servidor firma quién es el cliente, para que nadie pueda hacerse pasar por otra persona.",
  reveal: "Mostrar el secreto y un ejemplo",
  secret: "Secreto de identidad",
  secretHint: "Guárdalo en tu servidor, nunca en una página. Quien lo tenga puede hacerse pasar por cualquier cliente.",
  onServer: "En tu servidor (Node.js)",
  onPage: "En tu página, cuando haya cargado el código del chat",
  rotate: "Reemplazar el secreto",
  rotateTitle: "¿Reemplazar el secreto de identidad?",
  rotateBody:
    "El actual deja de funcionar de inmediato. No se reconocerá a los clientes hasta que tu servidor use el nuevo.",
  rotated: "Se reemplazó el secreto.",
};
