const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, worth]) => worth <= count) ?? [];
  return letters && value ? letters + roman(count - value) : "";
}

/** An item's number in one of HTML's list types: `1`, `a`, `A`, `i` or `I`. A policy refers to its «punto 3». */
export function listNumber(count: number, type = "1"): string {
  if (!/^[ai]$/i.test(type) || count < 1 || count > 3999) return String(count);
  const letter = String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  const text = /a/i.test(type) ? letter : roman(count);
  return /[AI]/.test(type) ? text.toUpperCase() : text;
}
