import { utils } from "@e965/xlsx";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { docxFile, docxParagraph, PDF_IMAGE, pdfFile, pdfText, sheetOf, xlsxFile } from "@/e2e/support/documents";
import { index, passages } from "@/e2e/support/read-passages";

const table = [
  ["Servicio", "Duración", "Precio"],
  ["Limpieza, con flúor", "45 min", "12,50 €"],
  ["Extracción", "", "1.200,00 €"],
];
const rows = [
  "Servicio: Limpieza, con flúor | Duración: 45 min | Precio: 12,50 €",
  "Servicio: Extracción | Precio: 1.200,00 €",
];
const joined = (delimiter: string, end = "\n") => table.map((row) => row.join(delimiter) + end).join("");
const quoted = table.map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\n");
const windows1252 = (text: string) => Buffer.from(text.replaceAll("€", "\x80"), "latin1");
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const tags = (row: string, cell: (text: string) => string) =>
  table.map((cells) => `<${row}>${cells.map(cell).join("")}</${row}>`).join("");
const merges = (...ranges: string[]) => ({ "!merges": ranges.map(utils.decode_range) });

describe("a price list gives the same rows however it was saved", () => {
  test.each<[string, string, Buffer | string]>([
    ["quoted", "a.csv", quoted],
    ["spaces after commas", "a.csv", quoted.replaceAll('","', '", "')],
    ["Excel in Spanish", "a.CSV", windows1252(joined(";", "\r\n"))],
    ["a byte order mark and a sep line", "a.csv", `\ufeffsep=;\r\n${joined(";", "\r\n")}`],
    ["Unicode text", "a.txt", utf16(joined("\t", "\r\n"))],
    ["big-endian", "a.csv", utf16(quoted).swap16()],
    ["an old Mac's line ends and decomposed accents", "a.csv", joined(";", "\r").normalize("NFD")],
    ["blank rows and columns", "a.csv", `;;;;\n;${joined(";", ";\n;;;;\n\n;")}`],
    ["the header repeated", "a.csv", [0, 1, 0, 2].map((row) => table[row]?.join(";")).join("\n")],
    [
      "Markdown",
      "a.md",
      table
        .map((row) => `| ${row.join(" | ")} |`)
        .toSpliced(1, 0, "|-|-|-|")
        .join("\n"),
    ],
    ["HTML", "a.html", windows1252(`<meta charset="iso-8859-1"><table>${tags("tr", (text) => `<td>${text}`)}</table>`)],
    ["Word", "a.docx", docxFile(`<w:tbl>${tags("w:tr", (text) => `<w:tc>${docxParagraph(text)}</w:tc>`)}</w:tbl>`)],
    [
      "Excel, misnamed, with an empty sheet",
      "a.xls",
      xlsxFile({ Hoja1: sheetOf([[], ...table]), Hoja2: sheetOf([[]]) }),
    ],
    [
      "PDF",
      "a.pdf",
      pdfFile([
        table
          .flatMap((row, y) => row.map((text, x) => pdfText(text.replace("€", "\x80"), 50 + x * 170, 700 - y * 18)))
          .join(""),
      ]),
    ],
  ])("%s", async (_, name, content) => expect(await passages(name, content)).toEqual(rows));

  test("titles and notes stay, apart from the rows", async () => {
    const file = windows1252(
      `Lista de precios, 2025;;\r\nVigencia:;01/03/2025;\r\n;;\r\n${joined(";", "\r\n")};;\r\nSin IVA.;;`,
    );
    expect(await passages("a.csv", file)).toEqual([
      "Lista de precios, 2025\nVigencia: 01/03/2025",
      ...rows,
      "Sin IVA.",
    ]);
  });
});

test.each([
  ["no header", "Corte,120\nTinte,450", ["Corte | 120", "Tinte | 450"]],
  ["one column", "Abrimos a las 9.\nCerramos a las 18.", ["Abrimos a las 9.", "Cerramos a las 18."]],
  ["a product with no price", "Item,Price\nA,1\nB,\nC,3", ["Item: A | Price: 1", "Item: B", "Item: C | Price: 3"]],
  ["a category", "Item,Price\n,\nDrinks,\nTea,1", ["Drinks › Item: Tea | Price: 1"]],
  [
    "a first row without figures",
    "Item,Price\nVisit,Free\nTea,1",
    ["Item: Visit | Price: Free", "Item: Tea | Price: 1"],
  ],
  ["a row of units", "Item,Price\n,USD\nTea,1\nMilk,2", ["Item: Tea | Price USD: 1", "Item: Milk | Price USD: 2"]],
  ["grouped columns", "Item,Price,\n,Small,Large\nTea,1,2", ["Item: Tea | Price Small: 1 | Price Large: 2"]],
  ["a code fence", "```csv\nItem,Price\nTea,1\n```", ["Item: Tea | Price: 1"]],
  ["two tables", "Item,Price\nTea,1\n\nZone,Price\nNorth,5", ["Item: Tea | Price: 1", "Zone: North | Price: 5"]],
  [
    "inches and line breaks",
    'Item,Price\nTV 32" HD,1\n"A\nB",2',
    ['Item: TV 32" HD | Price: 1', "Item: A B | Price: 2"],
  ],
])("a CSV with %s", async (_, text, expected) => expect(await passages("a.csv", text)).toEqual(expected));

test("a workbook reads as it is shown, without what its author hid", async () => {
  const number = (v: number, z: string, f?: string) => ({ t: "n", v, z, f });
  const shop = sheetOf(
    [
      ["Tarifas"],
      ["Tipo", "Código", "Precio", null, "Costo", "Desde"],
      [null, null, "Neto", "IVA"],
      [
        "Té",
        7501234567890,
        number(1299.5, "#,##0.00\\ [$€-C0A]", "E4*2"),
        number(0.21, "0%"),
        649.75,
        number(45717, "m/d/yy"),
      ],
      [null, number(7, "000"), number(15000, '"$"#,##0'), 0.1 + 0.2, 1, number(0.375, "h:mm AM/PM")],
    ],
    { ...merges("A1:F1", "A2:A3", "C2:D2", "A4:A5"), "!cols": [{}, {}, {}, {}, { hidden: true, wch: 5 }] },
  );
  const file = xlsxFile({ Tienda: shop, Clínica: sheetOf(table), Márgenes: sheetOf(table) }, ["Márgenes"]);
  expect(await passages("a.xlsx", file)).toEqual([
    "Tarifas",
    "Tienda › Tipo: Té | Código: 7501234567890 | Precio Neto: 1299.50 € | Precio IVA: 21% | Desde: 2025-03-01",
    "Tienda › Tipo: Té | Código: 007 | Precio Neto: $15000 | Precio IVA: 0.3 | Desde: 09:00",
    ...rows.map((row) => `Clínica › ${row}`),
  ]);
});

test("a PDF's cell that takes two lines stays in its row", async () => {
  const cells: [string, number, number][] = [
    ["Item", 50, 700],
    ["Notes", 200, 700],
    ["Price", 400, 700],
    ["Green", 50, 680],
    ["tea", 50, 667],
    ["Hot", 200, 673],
    ["1", 420, 673],
    ["Coffee", 50, 640],
    ["With milk", 200, 647],
    ["or without", 200, 634],
    ["2", 420, 640],
    ["Water", 50, 610],
    ["3", 420, 610],
  ];
  expect(await passages("a.pdf", pdfFile([cells.map((cell) => pdfText(...cell)).join("")]))).toEqual([
    "Item: Green tea | Notes: Hot | Price: 1",
    "Item: Coffee | Notes: With milk or without | Price: 2",
    "Item: Water | Price: 3",
  ]);
});

test.each([
  ["with a header and a footer", 700, true],
  ["with narrow margins and its column names on each page", 750, false],
])("a PDF's table goes on across pages %s", async (_, top, hasMargins) => {
  const line = (y: number, left: string, right: string) => pdfText(left, 50, y) + pdfText(right, 400, y);
  const page = (number: number, item: string) =>
    (hasMargins ? line(760, "Shop", "Rates") + line(30, "Call 555", `Page ${number} of 2`) : "") +
    line(top, "Item", "Price") +
    line(top - 18, item, `${number}`);
  expect(await passages("a.pdf", pdfFile([page(1, "Tea"), page(2, "Milk")]))).toEqual([
    ...(hasMargins ? ["Shop Rates\nCall 555"] : []),
    "Item: Tea | Price: 1",
    "Item: Milk | Price: 2",
  ]);
});

test.each([
  ["<del>$500</del> <ins>$400</ins> a month.", "$400 a month."],
  ["Only $19<sup>99</sup> or 1.299<sup>50</sup> €.", "Only $19.99 or 1.299,50 €."],
  ["$500<sup>1</sup> for 30 m<sup>2</sup>.", "$500^1 for 30 m2."],
  [
    '<table><tr><th>Has<th>Basic<th>Pro<tr><td>Support<td><img alt="No"><td><svg aria-label="Yes"></svg></table>',
    "Has: Support | Basic: No | Pro: Yes",
  ],
])("a shop's page says what it shows: %s", async (html, expected) =>
  expect(await passages("a.html", html)).toEqual([expected]),
);

test("a Word document keeps a link's address and drops what is crossed out", async () => {
  const field = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const address = '<w:r><w:instrText>HYPERLINK "https://example.com/pay"</w:instrText></w:r>';
  const link = `${field("begin")}${address}${field("separate")}<w:r><w:t>Pay here</w:t></w:r>${field("end")}`;
  const struck = "<w:r><w:rPr><w:strike/></w:rPr><w:t>$500</w:t></w:r>";
  expect(await passages("a.docx", docxFile(`<w:p>${link}${struck}</w:p>`))).toEqual([
    "Pay here (https://example.com/pay)",
  ]);
});

describe("prose", () => {
  const expected = ["Envíos\n¿Cuánto tarda?\nDos días hábiles.", "Envíos\nEs gratis desde 50 euros, en todo el país."];
  const markdown = "# Envíos\n\n¿Cuánto tarda?\n\nDos días hábiles.\n\nEs gratis desde 50 euros, en todo el país.\n";
  const html = `<title>Tienda</title><nav>Inicio</nav><script>var a</script><h1>Env&iacute;os</h1><p>¿Cuánto tarda?<p>Dos
    <b>días</b>&nbsp;hábiles.<p hidden>Viejo<div>Es gratis desde 50 euros, en todo el país.</div>`;
  const pdf = [
    pdfText("Envíos", 50, 740, 18) + pdfText("¿Cuánto tarda?", 50, 700) + pdfText("Dos días hábiles.", 50, 687),
    pdfText("Es gratis desde 50 eu-", 50, 660) + pdfText("ros, en todo", 50, 647) + pdfText("el país.", 50, 634),
    pdfText("1", 300, 30),
  ].join("");

  test.each<[string, Buffer | string]>([
    ["a.md", markdown],
    ["a.txt", utf16(markdown.replaceAll("\n", " \r\n"))],
    ["a.html", html],
    ["a.pdf", pdfFile([pdf])],
  ])("%s", async (name, content) => expect(await passages(name, content)).toEqual(expected));

  test("a long paragraph is split between sentences, and a long row is not split", async () => {
    const long = Array.from({ length: 300 }, (_, count) => `Frase número ${count}.`).join(" ");
    const pieces = await passages("a.txt", long);
    expect(pieces.join(" ")).toBe(long);
    expect(pieces.filter((piece) => piece.length > 2000 || !piece.endsWith("."))).toEqual([]);
    expect(await passages("a.csv", `Item;Notes\nTea;${long}`)).toEqual([`Item: Tea | Notes: ${long}`]);
  });

  test("a PDF's scanned pages are named", async () => {
    expect((await index("a.pdf", pdfFile([pdf, PDF_IMAGE]))).summary.warning?.en).toMatch(/left out: 2\./);
  });
});

const oldOffice = Buffer.from("d0cf11e0a1b11ae1", "hex");
const password = `/ID [<${"1".repeat(32)}> <${"1".repeat(32)}>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${"a".repeat(64)}> /U <${"b".repeat(64)}> >>`;

test.each<[string, () => Buffer | string, RegExp]>([
  ["scan.pdf", () => pdfFile([PDF_IMAGE]), /scanned/],
  ["stamped-scan.pdf", () => pdfFile([PDF_IMAGE + pdfText("Scanned with an app", 9, 9)]), /scanned/],
  ["locked.pdf", () => pdfFile([pdfText("Hola", 9, 9)], password), /password/],
  ["locked.xlsx", () => Buffer.concat([oldOffice, Buffer.from("EncryptedPackage", "utf16le")]), /password/],
  ["old.doc", () => oldOffice, /old Office format/],
  ["cut.pdf", () => "%PDF-1.7\n1 0 obj", /damaged.*PDF/],
  ["cut.xlsx", () => xlsxFile({ A: sheetOf(table) }).subarray(0, 900), /damaged.*XLSX/],
  ["text.docx", () => "Hola", /damaged.*DOCX/],
  ["nothing.txt", () => "", /empty/],
  ["blank.csv", () => ";;\n \n", /empty/],
  ["photo.png", () => "\x89PNG", /not supported/],
  ["binary.txt", () => Buffer.alloc(64), /not readable text/],
  ["quote.csv", () => 'Item,Price\nTea,1\n"Coffee,2\nMilk,3', /Line 3 opens a quotation mark/],
  ["comma.csv", () => "Item,Price\nTea,12,50\nMilk,3", /Line 2 .*"12,50"/],
  [
    "formula.xlsx",
    () =>
      xlsxFile({
        A: sheetOf([
          ["Item", "Price"],
          ["Tea", { t: "n", f: "1+1" }],
        ]),
      }),
    /formula in A!B2/,
  ],
  [
    "unpacks.docx",
    () => Buffer.from(zipSync({ "word/document.xml": new Uint8Array(101 * 2 ** 20) }, { level: 1 })),
    /unpacked/,
  ],
  ["rows.csv", () => `Item,Price\n${"Tea,1\n".repeat(100_001)}`, /100 thousand rows/],
])("%s is refused with its cause", async (name, content, cause) => {
  await expect(index(name, content())).rejects.toThrow(cause);
});
