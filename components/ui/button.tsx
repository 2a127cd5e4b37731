import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps } from "react";

const variants = {
  primary: "bg-accent text-white shadow-xs hover:bg-accent-hover",
  secondary: "border border-line-strong bg-surface text-ink shadow-xs hover:bg-subtle",
  ghost: "text-muted hover:bg-subtle hover:text-ink",
  danger: "bg-danger-solid text-white shadow-xs hover:brightness-90",
};
const sizes = { sm: "h-7 gap-1.5 px-2 text-[13px] pointer-coarse:h-9", md: "h-9 gap-2 px-3 text-sm" };
const base =
  "inline-flex shrink-0 items-center justify-center whitespace-nowrap rounded-md font-medium disabled:opacity-50";

type Look = { variant?: keyof typeof variants; size?: keyof typeof sizes; icon?: LucideIcon };

export function Button({
  variant = "secondary",
  size = "md",
  icon: Icon,
  loading,
  disabled,
  className,
  children,
  ...props
}: ComponentProps<"button"> & Look & { loading?: boolean }) {
  return (
    <button
      type="button"
      disabled={disabled || loading}
      className={clsx(base, variants[variant], sizes[size], className)}
      {...props}
    >
      {loading ? <LoaderCircle className="size-4 animate-spin" /> : Icon && <Icon className="size-4" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant = "secondary",
  size = "md",
  icon: Icon,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look) {
  return (
    <Link className={clsx(base, variants[variant], sizes[size], className)} {...props}>
      {Icon && <Icon className="size-4" />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  variant = "ghost",
  size = "md",
  className,
  ...props
}: Omit<ComponentProps<"button">, "children"> & Look & { icon: LucideIcon; label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(base, variants[variant], size === "sm" ? "size-7 pointer-coarse:size-9" : "size-9", className)}
      {...props}
    >
      <Icon className="size-4" />
    </button>
  );
}
