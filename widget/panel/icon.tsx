/** @jsxImportSource preact */
const paths = {
  spark: "M11 5q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8M19 3v4M17 5h4",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 20c1-6 13-6 14 0",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  alert: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 8v4M12 16v.1",
  arrow: "M12 19V5M6 11l6-6 6 6",
  check: "M5 13l4 4L19 7",
  spinner: "M12 3a9 9 0 1 0 9 9",
  clip: "M20 12l-7 7a5.6 5.6 0 0 1-8-8l7-7a3.5 3.5 0 0 1 5 5l-7 7",
  thumb: "M8 10v10H4V10h4l4-7q3 1 2 4l-1 3h6q2 0 1 3l-1 5q-1 2-3 2H8",
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={name} viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);

type IconButtonProps = { icon: IconName; label: string; class?: string; pressed?: boolean; onClick(): void };

export const IconButton = ({ icon, label, pressed, onClick, class: extra = "" }: IconButtonProps) => (
  <button
    type="button"
    class={`icon ${extra}`}
    aria-label={label}
    title={label}
    aria-pressed={pressed}
    onClick={onClick}
  >
    <Icon name={icon} />
  </button>
);
