import { expect, type Page } from "@playwright/test";

/** The widget as a customer finds it, by role and name, in either language. It also drives the test chat. */
export function widgetOn(page: Page) {
  const launcher = page.getByRole("button", { name: /^(Abrir chat|Open chat)/ });
  const composer = page.getByRole("textbox", { name: /^(Escribe tu mensaje|Write your message)$/ });
  const log = page.getByRole("log", { name: /^(Mensajes del chat|Chat messages)$/ });
  return {
    launcher,
    composer,
    /** The transcript. */
    log,
    typing: log.getByRole("img", { name: /^(Escribiendo|Typing)/ }),
    /** Every message, or those of one side. The greeting is not one. */
    messages: (role?: "user" | "assistant" | "team") => log.locator(role ? `[data-role=${role}]` : "[data-role]"),
    /** The newest card with this message. Its `data-status` is the card's status. */
    card: (message: string | RegExp) => log.getByRole("group", { name: message }).last(),
    async open() {
      await launcher.click();
      await expect(composer).toBeVisible();
    },
    close: () => page.getByRole("button", { name: /^(Cerrar chat|Close chat)$/ }).click(),
    async send(text: string) {
      await composer.fill(text);
      await composer.press("Enter");
    },
  };
}
