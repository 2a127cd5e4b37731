import type { Appearance } from "@/lib/protocol/conversation";
import { accentStyle, styleSheet } from "./shared/theme";
import css from "./styles/launcher.css?text";

function add<Tag extends keyof HTMLElementTagNameMap>(parent: ParentNode, tag: Tag, className: string) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** The button in the corner, and the shadow root that the panel later shares. */
export function createLauncher({ color, language, labels }: Appearance, onClick: () => void) {
  const root = document.body.appendChild(document.createElement("cauce-widget")).attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleSheet(css)];
  const layer = add(root, "div", "layer");
  layer.style.cssText = accentStyle(color);
  layer.lang = language;
  // The top layer is out of reach of the page's transforms, overflow and z-indexes.
  layer.popover = "manual";
  layer.showPopover?.();
  const button = add(layer, "button", "launcher");
  const badge = add(button, "span", "badge");
  const note = add(layer, "div", "launcher-note");
  note.role = "alert";
  button.onclick = onClick;
  return {
    root,
    button,
    panel: add(layer, "div", ""),
    show(state: "closed" | "loading" | "failed" | "open", unread: number) {
      button.hidden = state === "open";
      button.ariaBusy = `${state === "loading"}`;
      button.ariaLabel = unread ? `${labels.open} (${unread} ${labels.unread})` : labels.open;
      badge.dataset.count = unread > 9 ? "9+" : `${unread || ""}`;
      note.textContent = state === "failed" ? labels.failed : "";
    },
  };
}
