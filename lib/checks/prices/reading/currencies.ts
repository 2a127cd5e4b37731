import { ahead, behind, oneOf, WORD_END, WORD_START, wordIn } from "./patterns";

/** Codes that are more often a word, a brand or an airport. */
const NOT_CODES = new Set("ALL AMD BAM MAD MOP PHP SOS TOP TRY SIT ROL TMT MGA SDD MTP".split(" "));
const codes = Intl.supportedValuesOf("currency").filter((code) => !NOT_CODES.has(code));
const code = oneOf(`${codes.join(" ")} BTC USDT USDC RMB`);
const commonCode = oneOf(
  "usd eur gbp mxn ars clp cop uyu pyg gtq crc brl cad aud nzd chf pln czk jpy cny inr rmb dkk sgd hkd",
);

/** Any currency sign, with the letters that tell one dollar from another: `US$`, `RD$`, `$U`, `U$S`. */
const sign = String.raw`(?:u\$[sd]|(?:${WORD_START}\p{L}{1,3})?\p{Sc}(?:[ub](?!\p{L}))?|ƒ|Ƀ)`;

const abbreviation = oneOf(String.raw`
  S/ s/\. B/\. Bs\.?[SF] Bs bs BS Gs Lps UF Mex\$ Kč kč zł Zł zl Ft kr Kr lei Lei LEI TL Rp Rs RM kn Lek din Dinara Dh Dhs
  KD BD Fr SFr CFA FCFA KSh KShs Ksh TSh USh Nfk Rbl hrn VNĐ đ FBu Fbu FRw Fdj GFr Br Nu Rf ZK Ks stg so'm
  som nis kwz Esc Db Ar Vt Sl
  руб рублей рубля р Р грн лв ден ДЕН дин Дин тг сом 円 元 圆 圓 人民币 원 บาท ლ ლარი ብር ናቕፋ रु र ரூ රු ש["'״]ח
  تومان ریال ريال درهم دينار جنيه دج [دجرلشع]\.[ء-ي] \.د\.ب`);

const name = wordIn("currencyNames");
const nation = wordIn("nationsBefore");
const cents = `(?:${wordIn("cents")}|¢)`;
const of = wordIn("of");

const labelled = `(?:${wordIn("sizeLabels")}|Audi) `;

const tests = {
  before: [
    behind(`${sign}(?: ?${commonCode}|:)? {0,2}|${WORD_START}${commonCode} {0,2}`),
    // A lone letter needs more to tell it from a quarter, a size or a model: Q4, L2, R8.
    behind(
      String.raw`${WORD_START}(?:${code} {1,2}|${abbreviation}\.? {0,2}|(?<!${labelled})[QL]\.? ?(?=\d[\d.,]*\d|[5-9]))`,
      "",
    ),
    behind(String.raw`${WORD_START}R ?(?=[\d ,]{1,12}[.,]\d\d)`, ""),
  ],
  after: [
    ahead(`(?: {0,2}|-)(?:${of} )?(?:${nation} )?(?:${name}|${commonCode})${WORD_END}`),
    ahead(String.raw` {0,2}(?:u\$[sd]|\p{Sc}(?:[ub](?!\p{L}))?|ƒ|Ƀ|M\.N\.)`),
    ahead(`Q${WORD_END}`),
    ahead(String.raw` {0,2}(?:[A-Z]{1,3}\p{Sc}|(?:${of} )?${code}${WORD_END}|${abbreviation}(?!\p{L}))`, ""),
  ],
};

function first(side: keyof typeof tests) {
  return (text: string, position: number) => {
    for (const test of tests[side]) {
      const found = test(text, position);
      if (found) return found;
    }
  };
}

export const currencyBefore = first("before");
export const currencyAfter = first("after");
export const centsAfter = ahead(`[ -]?(?:${of} )?${cents}${WORD_END}`);

/** For a column's name: `Mensual (USD)`. */
export const currencyInLabel = String.raw`(?:\p{Sc}|${commonCode}|${wordIn("columnCurrencies")})`;
