/** Black or white, whichever reads better: one of them always reaches WCAG's 4.5:1. */
export function textColorOn(color: string): string {
  const digits = color.length < 7 ? color.replace(/\w/g, "$&$&") : color;
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(digits.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return 1.05 / (luminance + 0.05) >= 4.5 ? "#fff" : "#000";
}

export const accentStyle = (color: string) => `--c-accent:${color};--c-on-accent:${textColorOn(color)}`;

/** Unlike a `<style>`, an adopted sheet needs nothing from the page's Content-Security-Policy. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
