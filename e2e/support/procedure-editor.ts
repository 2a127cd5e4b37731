import type { Locator, Page } from "@playwright/test";

const exact = true;

export const box = (within: Locator, name: string | RegExp) => within.getByRole("textbox", { name, exact });
export const list = (within: Locator, name: string) => within.getByRole("combobox", { name, exact });
export const press = (within: Locator | Page, name: string) => within.getByRole("button", { name, exact }).click();

/** The Procedures tab as an admin finds it, in English. */
export function procedureEditorOn(page: Page) {
  const rail = page.getByRole("navigation", { name: "Procedures" });
  /** A step by the number that the editor shows. It holds the steps nested in it. */
  const step = (number: number) => page.getByRole("group", { name: new RegExp(`^Step ${number}:`) });
  return {
    rail,
    step,
    async create(name: string, type: "Structured" | "Free") {
      await page.getByRole("button", { name: "New procedure" }).click();
      const dialog = page.getByRole("dialog");
      await dialog.getByLabel("Name").fill(name);
      await dialog.getByRole("radio", { name: type }).check();
      await dialog.getByRole("button", { name: "Create" }).click();
      await page.getByRole("heading", { name, exact }).waitFor();
    },
    /** Adds a step at the end of the procedure, or of the nested list named `inside`, and gives its form. */
    async add(kind: string, inside?: { of: Locator; list: string }): Promise<Locator> {
      const name = inside ? `Add step: ${inside.list}` : "Add step";
      await (inside?.of ?? page).getByRole("button", { name, exact }).click();
      await page.getByRole("menuitem", { name: new RegExp(`^${kind}`) }).click();
      const added = page
        .getByRole("group", { name: new RegExp(`^Step \\d+: ${kind}`) })
        .filter({ has: page.locator(":focus") });
      return page.getByRole("group", { name: (await added.last().getAttribute("aria-label")) ?? "", exact });
    },
    /** Picks a variable from the menu beside a text box. */
    async insertVariable(box: Locator, name: string) {
      await box.locator("..").getByRole("button", { name: "Insert variable" }).click();
      await page.getByRole("menuitem", { name, exact }).click();
      await box.and(page.locator(":focus")).waitFor();
    },
  };
}
