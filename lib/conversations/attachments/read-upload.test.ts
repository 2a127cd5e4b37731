import { expect, it } from "vitest";
import { fileName } from "./read-upload";

it.each([
  ["Foto.JPEG", "jpg", "Foto.JPEG"],
  ["C:\\Users\\ana\\scan.pdf", "pdf", "scan.pdf"],
  ["run.exe", "png", "run.exe.png"],
  ["a\r\nb\0\ud800.png", "png", "ab\ufffd.png"],
  [" ", "gif", "file.gif"],
  [`${"😀".repeat(500)}.pdf`, "pdf", `${"😀".repeat(120)}.pdf`],
])("names case %#", (given, extension, expected) => {
  expect(fileName(given, extension)).toBe(expected);
});
