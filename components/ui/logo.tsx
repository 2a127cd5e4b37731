import Image from "next/image";

export function Logo({ name = "Cauce" }: { name?: string }) {
  return (
    <span className="inline-flex min-w-0 items-center gap-2 font-semibold tracking-tight">
      <Image src="/icon.svg" alt="" width={24} height={24} loading="eager" />
      <span className="truncate">{name}</span>
    </span>
  );
}
