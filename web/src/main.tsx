import { effect } from "@preact/signals";
import { render } from "preact";
import { Home } from "./home/Home";
import { TablePage } from "./lobby/TablePage";
import { preferences } from "./preferences";
import { ReplayPage } from "./replay/ReplayPage";
import { path } from "./router";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/board.css";
import "./styles/melds.css";
import "./styles/hand.css";
import "./styles/scores.css";
import "./styles/notes.css";
import "./styles/rules.css";

function App() {
  const [, section, id = "", round, move] = path.value.split("/");
  if (section === "t") return <TablePage key={id} link={id} />;
  if (section === "r")
    return <ReplayPage key={id} game={id} round={Number(round)} startAt={move === "last" ? Infinity : 0} />;
  return <Home />;
}

effect(() => {
  document.body.classList.toggle("four-colours", preferences.value.fourColours);
});

render(<App />, document.getElementById("app") as HTMLElement);
