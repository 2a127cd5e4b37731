import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Fails on any WCAG 2.2 A or AA violation that axe finds in the page as it is now, shadow roots included. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated rather than added as a script, which a strict CSP would refuse.
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Contrast is measured wrongly half-way through a fade.
    const roots = [document, ...[...document.querySelectorAll("*")].flatMap((element) => element.shadowRoot ?? [])];
    for (const animation of roots.flatMap((root) => root.getAnimations())) {
      if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
    }
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.html}\n${node.failureSummary}`));
  });
  expect(violations).toEqual([]);
}
