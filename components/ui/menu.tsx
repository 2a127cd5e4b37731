"use client";

import clsx from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { DropdownMenu as Primitive } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";

const row =
  "flex min-h-8 pointer-coarse:min-h-10 cursor-pointer select-none items-center gap-2 rounded-md px-2 py-1 outline-none data-disabled:opacity-50 data-highlighted:bg-subtle";

/** `trigger` is a `Button` or an `IconButton`. */
export function Menu({ trigger, ...props }: ComponentProps<typeof Primitive.Content> & { trigger: ReactNode }) {
  return (
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="panel z-50 max-h-[min(32rem,var(--radix-dropdown-menu-content-available-height))] min-w-52 max-w-[min(22rem,calc(100vw-1rem))] overflow-y-auto p-1 shadow-pop outline-none motion-safe:animate-appear"
          {...props}
        />
      </Primitive.Portal>
    </Primitive.Root>
  );
}

type ItemProps = ComponentProps<typeof Primitive.Item> & { icon?: LucideIcon; danger?: boolean };

export function MenuItem({ icon: Icon, danger, children, ...props }: ItemProps) {
  return (
    <Primitive.Item className={clsx(row, danger && "text-danger")} {...props}>
      {Icon && <Icon className={clsx("size-4 shrink-0", !danger && "text-muted")} />}
      {children}
    </Primitive.Item>
  );
}

export function MenuLink(props: ComponentProps<typeof Link>) {
  return (
    <Primitive.Item asChild className={row}>
      <Link {...props} />
    </Primitive.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }) {
  return <Primitive.Label className="truncate px-2 pt-1.5 pb-1 text-muted text-xs">{children}</Primitive.Label>;
}

export function MenuSeparator() {
  return <Primitive.Separator className="-mx-1 my-1 border-t" />;
}

type ChoicesProps<Value> = {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
};

export function MenuChoices<Value extends string>({ label, value, options, onChange }: ChoicesProps<Value>) {
  return (
    <Primitive.RadioGroup value={value} aria-label={label}>
      <MenuLabel>{label}</MenuLabel>
      {options.map((option) => (
        <Primitive.RadioItem
          key={option.value}
          value={option.value}
          className={row}
          onSelect={() => onChange(option.value)}
        >
          <span className="flex-1 truncate">{option.label}</span>
          <Primitive.ItemIndicator>
            <Check className="size-4 text-accent-ink" />
          </Primitive.ItemIndicator>
        </Primitive.RadioItem>
      ))}
    </Primitive.RadioGroup>
  );
}
