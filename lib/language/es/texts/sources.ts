import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const sources: Translation<typeof source.sources> = {
  theSource: "El sitio web",
  address: "Escribe la dirección del sitio, por ejemplo mitienda.com.",
  tooMany: "Un agente puede aprender de {max} sitios como máximo. Quita uno antes.",
  tooManyPages: "Los sitios de un agente pueden sumar {max, number} páginas como máximo. Baja el máximo de alguno.",
  movedAway: "La dirección lleva ahora a otro sitio, {host}. Si es tuyo, agrégalo y quita este.",
  standIn:
    "El sitio muestra una misma página en todas partes, como cuando está en mantenimiento. Si de verdad ya solo tiene esa página, quítalo y agrégalo de nuevo.",
  interrupted: "El servidor se interrumpió mientras leía el sitio. Vuelve a intentarlo.",
  cutShort: "El sitio dejó de responder a medias. Se actualizó lo que se pudo leer y no se quitó nada.",
  doubted:
    "{count, plural, one {Parece que falta 1 página} other {Parece que faltan # páginas}}, pero el sitio podría estar fallando y no se quitó nada. Si la próxima actualización lo confirma, se quitará lo que falte.",
  full: "El sitio tiene más páginas que su máximo de {max, number}, así que algunas quedaron fuera.",
  notLive: "La versión publicada no tiene este sitio. Publícalo una vez y los siguientes cambios se publicarán solos.",
  note: "Cambios del sitio, publicados automáticamente.",
  reasons: {
    gone: "La página no existe.",
    forbidden: "El sitio negó el acceso. Puede que pida iniciar sesión o que bloquee a los robots.",
    robots: "El sitio pide a los robots que no lean esto, en su archivo robots.txt.",
    noindex: "La página pide no aparecer en los buscadores.",
    busy: "El sitio pidió que volviéramos más tarde.",
    status: "El sitio respondió con el error {status}.",
    empty: "La página no tiene texto.",
    tooLarge: "Es demasiado grande para leerla.",
    notAPage: "No es una página ni un PDF.",
    elsewhere: "Lleva a otro sitio, {host}.",
  },
  email: {
    changes: "Páginas cambiadas: {changed}. Nuevas: {added}. Quitadas: {removed}.",
    failed: {
      subject: "No se pudo leer {site}",
      advice: "El agente conserva lo que sabía y lo volverá a intentar cada día. Mira los detalles:",
    },
    waiting: {
      subject: "Hay cambios de {site} esperándote",
      advice: "Tus clientes reciben el texto anterior, precios incluidos, hasta que publiques. Revisa los cambios:",
    },
  },
};
