import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const editorPublish: Translation<typeof source.editorPublish> = {
  publish: "Publicar",
  title: "Publicar el agente",
  description: "Tus clientes solo hablan con una versión publicada. Hasta entonces, tus cambios quedan en el borrador.",
  confirm: "Publicar la versión {version}",
  ready: "Todo listo. El próximo mensaje de cualquier cliente usará este borrador.",
  upToDate: "No hay nada nuevo que publicar: el borrador es igual a la versión {version}.",
  unsaved: "Hay cambios sin guardar. Cierra esta ventana y sigue el aviso que está bajo las pestañas.",
  problems:
    "{count, plural, one {Corrige este problema antes de publicar} other {Corrige estos {count} problemas antes de publicar}}",
  warnings: "Conviene revisarlo, aunque no impide publicar",
  done: "Se publicó la versión {version}",
  doneBody: "Tus clientes la usan desde su próximo mensaje.",
  install: "Ponlo en tu sitio",
  finish: "Listo",
  changes: "Cambios desde la versión {version}",
  note: "Nota",
  noteHint: "Qué cambió y por qué. Tu equipo la lee en Revisar → Versiones.",
  tests: {
    title: "Pruebas",
    testing: "Probando…",
    untested: "Aún sin probar con estos cambios",
    passing:
      "{passed, plural, one {Pasó 1 de {total} con estos cambios} other {Pasaron {passed} de {total} con estos cambios}}",
    run: "Ejecutar las pruebas",
    critical: "crítico",
    blocked:
      "{count, plural, one {Un caso crítico debe pasar antes de publicar} other {{count} casos críticos deben pasar antes de publicar}}",
    override: "Publicar de todos modos",
    reason: "Motivo",
    reasonHint: "Queda guardado con la versión, a tu nombre.",
  },
};
