import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const editorPublish: Translation<typeof source.editorPublish> = {
  publish: "Publicar",
  title: "Publicar o agente",
  description: "Os clientes só conversam com uma versão publicada. Até lá, suas alterações ficam no rascunho.",
  confirm: "Publicar a versão {version}",
  ready: "Está tudo pronto. A próxima mensagem de qualquer cliente vai usar este rascunho.",
  upToDate: "Nada novo para publicar: o rascunho é igual à versão {version}.",
  unsaved: "Algumas alterações não foram salvas. Feche esta janela e siga o aviso abaixo das abas.",
  problems: "Corrija {count, plural, =1 {este problema} other {estes {count} problemas}} antes de publicar",
  warnings: "Vale conferir, mas não impede a publicação",
  done: "A versão {version} está publicada",
  doneBody: "Os clientes a recebem a partir da próxima mensagem.",
  install: "Coloque no seu site",
  finish: "Pronto",
  changes: "Alterações desde a versão {version}",
  note: "Nota",
  noteHint: "O que mudou e por quê. Sua equipe lê em Revisar → Versões.",
  tests: {
    title: "Testes",
    testing: "Testando…",
    untested: "Ainda não executados com estas alterações",
    passing: "{passed} de {total} {passed, plural, =1 {passou} other {passaram}} com estas alterações",
    run: "Executar os testes",
    critical: "crítico",
    blocked:
      "{count, plural, =1 {Um caso crítico precisa} other {{count} casos críticos precisam}} passar antes de publicar",
    override: "Publicar mesmo assim",
    reason: "Motivo",
    reasonHint: "Fica guardado com a versão, em seu nome.",
  },
};
