import Image from "next/image";

export function Logo() {
  return (
    <span className="inline-flex items-center gap-2 font-semibold text-base tracking-tight">
      <Image src="/icon.svg" alt="" width={24} height={24} unoptimized />
      Cauce
    </span>
  );
}
