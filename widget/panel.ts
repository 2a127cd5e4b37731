// The entry point of `public/widget/panel.js`: an `EmbedModule`, and the panel that the loader opens.
export { mountCard, mountChat } from "./panel/mount-inline";
export { mountWidget } from "./panel/mount-widget";
