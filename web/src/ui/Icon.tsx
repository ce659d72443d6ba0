import { tn } from "../words";

const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  rules: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zv14",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

export function Icon({ name }: { name: keyof typeof STROKES }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface Props {
  icon: keyof typeof STROKES;
  label: string;
  badge?: number;
  onClick: () => void;
}

export function IconButton({ icon, label, badge, onClick }: Props) {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={badge ? tn("{label}, {count} new", "{label}, {count} new", badge, { label }) : label}
      onClick={onClick}
    >
      <Icon name={icon} />
      {badge ? <span class="badge">{badge}</span> : null}
    </button>
  );
}
