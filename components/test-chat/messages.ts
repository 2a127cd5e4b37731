import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Test chat",
    open: "Test",
    draft: "Draft",
    close: "Close the test chat",
    restart: "Restart the conversation",
    widgetFailed: "The chat could not be loaded. Reload the page to try again.",
    unsaved: "Some changes are not saved, so this chat does not use them yet.",
    customer: {
      title: "Test customer",
      description: "Chat as a signed-in customer would, or with the values that your page would send.",
      id: "Customer id",
      idHint: "Leave it empty to be an anonymous visitor. Tools are really called with this id.",
      name: "Name",
      email: "Email",
      needsId: "A name or an email needs a customer id too.",
      variables: "Values sent by the page",
      apply: "Apply and restart",
      as: (id: string) => `As ${id}`,
    },
    run: {
      title: "Running procedure",
      waitingAt: "Waiting at",
      variables: "Variables",
    },
    trace: {
      onlyATest: "This is a test, so nobody on the team will answer. Restart the conversation to go on.",
      checkProvider: "Check the provider",
    },
  },
  es: {
    title: "Chat de prueba",
    open: "Probar",
    draft: "Borrador",
    close: "Cerrar el chat de prueba",
    restart: "Reiniciar la conversación",
    widgetFailed: "No se pudo cargar el chat. Recarga la página para intentarlo de nuevo.",
    unsaved: "Hay cambios sin guardar, así que este chat todavía no los usa.",
    customer: {
      title: "Cliente de prueba",
      description: "Conversa como un cliente que inició sesión, o con los valores que enviaría tu página.",
      id: "Id del cliente",
      idHint: "Déjalo vacío para ser un visitante anónimo. Las herramientas se llaman de verdad con este id.",
      name: "Nombre",
      email: "Correo",
      needsId: "Para usar un nombre o un correo, escribe también un id de cliente.",
      variables: "Valores que envía la página",
      apply: "Aplicar y reiniciar",
      as: (id) => `Como ${id}`,
    },
    run: {
      title: "Procedimiento en curso",
      waitingAt: "Esperando en",
      variables: "Variables",
    },
    trace: {
      onlyATest: "Es una prueba, así que nadie del equipo responderá. Reinicia la conversación para seguir.",
      checkProvider: "Revisar el proveedor",
    },
  },
});
