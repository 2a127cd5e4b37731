import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const knowledge: Translation<typeof source.knowledge> = {
  title: "Escribe un título.",
  emptyText: "El texto está vacío.",
  titleAfterReading: "El título se puede cambiar cuando el documento se haya leído.",
  nothingToUndo: "No hay ningún reemplazo fallido que deshacer.",
  changedMeanwhile: "«{title}» cambió mientras tanto. Inténtalo de nuevo.",
  page: {
    failed: "El sitio respondió con el error {status}. Comprueba que la página existe y se abre sin iniciar sesión.",
    tooSlow: "La página tardó más de {seconds} segundos en cargar.",
    unknownHost: "No hay ningún sitio con esa dirección. Revisa cómo está escrita.",
    down: "Nada responde en esa dirección. Revísala o, si tu sitio está caído, prueba más tarde.",
    unreachable: "No se pudo conectar con el sitio ({code}). Revisa la dirección.",
  },
  unreadable: "No se pudo leer «{title}», así que reemplázalo o elimínalo. {error}",
  waitToPublish: "«{title}» todavía se está procesando. Publica cuando esté listo.",
  waitToTest: "«{title}» todavía se está procesando. Ejecuta las pruebas cuando esté listo.",
  tooMany: "Un agente puede tener hasta {max} documentos, además de las páginas de sus sitios.",
  theDocument: "el documento",
  split: "Divídelo en archivos más pequeños.",
  refusals: {
    empty: "El documento está vacío: no tiene texto.",
    emptyPage:
      "La página no tiene texto que leer. Quizá carga su contenido con scripts: copia el texto y escríbelo aquí.",
    needsJavaScript:
      "La página necesita JavaScript para mostrar su texto, así que no se puede leer. Copia el texto y escríbelo como documento.",
    oversized: "El archivo supera el límite de {max} MB. {split}",
    unpacksTooLarge: "El archivo es demasiado grande al descomprimirlo: supera el límite de {max} MB. {split}",
    tooMuchText:
      "El documento es demasiado grande: el límite es de {max} millones de caracteres y {maxPassages} mil filas o párrafos. {split}",
    tooSlow: "Leer el archivo tardó más de {seconds} segundos. {split}",
    tooMuchMemory: "El archivo es demasiado grande o complejo: al leerlo se superó el límite de memoria. {split}",
    interrupted: "El servidor se interrumpió varias veces mientras procesaba este documento. Agrégalo de nuevo.",
    scanned:
      "El PDF está escaneado: sus páginas son imágenes sin texto. Pásalo por reconocimiento de texto (OCR) o sube el original.",
    encrypted: "El archivo está protegido con contraseña. Guarda una copia sin ella y súbela.",
    legacy: "El archivo tiene un formato antiguo de Office (.doc, .xls). Ábrelo y guárdalo como .docx o .xlsx.",
    unsupported:
      "Este tipo de archivo no se admite. Usa PDF, Word (.docx), Excel (.xlsx), CSV, HTML, Markdown o texto.",
    notText:
      "El archivo no es texto legible: es binario o tiene una codificación desconocida. Guárdalo de nuevo como UTF-8.",
    damaged: "El archivo está dañado o no es un {format} válido. Ábrelo, guárdalo de nuevo y sube la copia.",
    openQuote:
      'La línea {line} abre unas comillas (") que no se cierran, y no se distinguen las filas que siguen. Ciérralas o quítalas.',
    splitNumber:
      "La línea {line} tiene más celdas que columnas, quizá porque «{value}» es un solo número. Ponlo entre comillas o guarda el archivo como .xlsx.",
    uncalculated:
      "La fórmula de {cell} no tiene un resultado guardado. Abre el archivo en Excel o LibreOffice, guárdalo y súbelo de nuevo.",
  },
  pagesLeftOut: "Algunas páginas no tienen texto, quizá por estar escaneadas, y quedaron fuera",
  rowsLeftOut: "Las filas ocultas quedaron fuera",
  unknownRevision: "Este agente no tiene el contenido de este documento. Elimínalo y agrégalo de nuevo.",
  referencedBy:
    "Procedimientos que mencionan este documento: {names}. Sin él, no podrás publicar hasta que los cambies.",
};
