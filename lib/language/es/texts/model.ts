import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const model: Translation<typeof source.model> = {
  unreadable:
    "La respuesta del proveedor del modelo no tiene el formato esperado. Revisa la URL base, que suele terminar en /v1.",
  filtered: "El filtro de contenido del proveedor del modelo detuvo la respuesta.",
  outOfRoom: "La respuesta quedó cortada por el límite de salida o de contexto del modelo. Auméntalo en el proveedor.",
  keyRefused: "El proveedor del modelo rechazó la clave de API",
  unknownModel: "El proveedor del modelo no reconoce ese modelo o esa dirección",
  quotaReached: "Se alcanzó el límite de uso o la cuota del proveedor del modelo",
  failed: "El proveedor del modelo falló",
  refused: "El proveedor del modelo rechazó la solicitud",
  connectionFailed: "La conexión con el proveedor del modelo falló o se cortó",
  unreachable:
    "Nada responde en la dirección del proveedor del modelo. Revisa la URL base y que el servicio esté en marcha",
  insecure:
    "No se pudo abrir una conexión segura con el proveedor del modelo. Revisa su certificado y si su dirección empieza por http o por https",
  cutShort: "La respuesta del proveedor del modelo se cortó antes de terminar.",
  emptyAnswer: "El proveedor del modelo respondió, pero sin texto. Revisa el nombre del modelo y la URL base.",
  timedOut: "El proveedor del modelo dejó de responder y se agotó el tiempo de espera.",
  tooLong: "La respuesta del proveedor del modelo se alargó demasiado.",
  fellBack: "Un modelo falló y se recurrió al de respaldo. {error}",
};
