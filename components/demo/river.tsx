const banks = [0, 1, 2, 3, 4];

/** The hero's backdrop. */
export function River() {
  return (
    <svg
      aria-hidden
      viewBox="0 0 600 400"
      preserveAspectRatio="xMinYMid slice"
      className="absolute inset-y-0 right-0 hidden h-full w-5/12 md:block"
    >
      <circle cx="330" cy="130" r="62" fill="#fcd9a0" />
      {banks.map((bank) => (
        <path
          key={bank}
          d="M0 420C130 400 150 250 300 225S500 190 640 70V460H0Z"
          transform={`translate(${bank * 26} ${bank * 38})`}
          fill={["#14756c", "#1c9488", "#3fb8a8", "#8adbcd", "#d5f3ec"][bank]}
        />
      ))}
    </svg>
  );
}
