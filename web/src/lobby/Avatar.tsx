export function Avatar({ name, team }: { name: string; team: number }) {
  return (
    <span class={`avatar team-${team}`} aria-hidden="true">
      {[...name][0]?.toUpperCase()}
    </span>
  );
}
