const [PLUM, RED, BLUE, GOLD, LINE] = ["#5b2a78", "#b8222b", "#2a5583", "#d9a032", "#26324a"];

/** The joker's figure, 59 wide and 115 high before scaling, centred on `x` and `y`. */
export function Jester({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale}) translate(0 -15)`}>
      <path d="M-17 34-29 55-13 51-9 68 0 55 9 68 13 51 29 55 17 34Z" fill={PLUM} />
      <path d="M-8 38-9 68 0 55 9 68 8 38Z" fill={RED} />
      <g stroke={LINE} stroke-width="1.2" stroke-linecap="round">
        <path d="M-15 10V24C-15 36-7 44 0 44S15 36 15 24V10Z" fill="#fffbf2" />
        <path d="M-10 22Q-6.5 18.5-3 22M3 22Q6.5 18.5 10 22M0 24-1.5 29H1" fill="none" />
      </g>
      <path d="M-7.5 32Q0 41 7.5 32 0 35-7.5 32ZM-10 10C-13-12-6-30 8-38 3-24 13-10 10 10Z" fill={RED} />
      <path d="M-16 12C-15 0-19-8-26-5-26-22-3-22 0 10Z" fill={PLUM} />
      <path d="M16 12C15 0 19-8 26-5 26-22 3-22 0 10Z" fill={BLUE} />
      <g fill={GOLD} stroke={LINE} stroke-width=".9">
        <path d="M-17 8Q0 3 17 8V15Q0 10-17 15Z" />
        <circle cx="-26" cy="-2" r="3.4" />
        <circle cx="26" cy="-2" r="3.4" />
        <circle cx="10" cy="-39" r="3.4" />
        <circle cx="-9" cy="70" r="2.6" />
        <circle cx="9" cy="70" r="2.6" />
      </g>
    </g>
  );
}
