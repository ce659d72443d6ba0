import { CardRow } from "../cards/Card";
import { classes } from "../ui/controls";
import { t } from "../words";
import type { Turn } from "./turn";

export function OpeningTray({ turn, minimum }: { turn: Turn; minimum: number }) {
  const { tray, game } = turn;
  const top = tray.takesPile.value ? game.pile.top : null;
  const points = tray.cards.reduce((sum, held) => sum + held.points, top ? game.pile.top_points : 0);
  const tap = (index: number) => {
    if (turn.chosen.value.length) tray.add(turn.chosen.value, index);
    else tray.putBack(index);
    turn.choose([]);
  };
  return (
    <section class="zone tray" aria-label={t("Your opening")} data-drop="table">
      <div class="zone-head">
        <span class="side-name">{top ? t("Your opening, with the pile") : t("Your opening")}</span>
        <b class={classes("tray-count", points >= minimum && "enough")} role="status">
          {minimum > 0 ? t("{points} of {minimum}", { points, minimum }) : points}
        </b>
      </div>
      <div class="melds">
        {tray.groups.value.map((group, index) => (
          <button
            key={group[0]?.key}
            type="button"
            class="tray-group"
            data-drop={`tray:${index}`}
            onClick={() => tap(index)}
          >
            <CardRow
              label={turn.chosen.value.length ? t("Add to") : t("Put back")}
              cards={[...(top && index === 0 ? [top] : []), ...group.map((held) => held.card)]}
            />
          </button>
        ))}
      </div>
    </section>
  );
}
