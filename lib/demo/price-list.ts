import { type Demo, prices } from "./clinic";

export const PRICE_LIST_ID = "prices";

export function demoPriceList(demo: Demo) {
  const t = demo.priceList;
  const { general, dental, physiotherapy } = prices;
  const rows = [
    [t.general, general, 30],
    [demo.clinic.services.dental, dental, 45],
    [t.physiotherapy, physiotherapy, 50],
    [t.whitening, "2400 MXN", 60],
    [t.bloodTest, "450 MXN", 15],
    [t.certificate, "250 MXN", 15],
  ];
  const lines = [
    t.header,
    "| --- | --- | --- |",
    ...rows.map(([name, price, minutes]) => `| ${name} | ${price} | ${minutes} min |`),
  ];
  return { id: PRICE_LIST_ID, title: t.title, text: lines.join("\n") };
}
