import { expect, test } from "vitest";
import { markdownAsText } from "./markdown-as-text";

test.each([
  ["# Hola\n\n**Muy** _bien_, `A-1`\nOtra línea", "Hola\n\nMuy bien, A-1\nOtra línea"],
  ["[Tu pedido](https://example.com/?a=1&b=2)", "Tu pedido (https://example.com/?a=1&b=2)"],
  ["- **Uno**\n  - Dos\n\n3. Tres\n4. Cuatro", "• Uno\n  • Dos\n\n3. Tres\n4. Cuatro"],
  ["| Plan | Precio |\n|---|---|\n| **Oro** | 5 € |", "Plan | Precio\nOro | 5 €"],
  ["```\na * b\n```\n\n> *Dijo* \\*", "a * b\n\n> Dijo *"],
])("drops the marks of %j", (markdown, text) => expect(markdownAsText(markdown)).toBe(text));

test.each([
  "De 10~15 € o 20~25 €, antes ~~30 €~~",
  "Mide 2*3*4 cm o 5*x*2, ref_a_1, <b>Q&A</b> y 'ya'",
  "ana@example.com, www.example.com o https://example.com/a_b_c",
])("leaves %j as it was written", (text) => expect(markdownAsText(text)).toBe(text));
