// Which page the address asks for.
import { render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import "./widgets/double-taps.js";
import { Footer, Status } from "./api/transport.js";
import { CardsPage } from "./pages/cards.js";
import { CareerPage, NewCareerPage } from "./pages/career.js";
import { Dead } from "./widgets/frame.js";
import { html } from "./widgets/html.js";
import { JoinPage } from "./pages/join.js";
import { LabPage } from "./pages/lab/page.js";
import { NewTourPage, TOUR } from "./pages/new-tour.js";
import { TourPage } from "./pages/tour.js";
import { ScenarioPage, SetupPage } from "./pages/setup.js";
import { WorkshopPage } from "./pages/workshop/page.js";
import { HomePage } from "./pages/home.js";
import { TablePage } from "./table/page.js";

/** @param {{hash: string}} props */
function Page({ hash }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const [, page, name, more, like] = hash.split("/");
  if (fault) return html`<${Dead} why="This page could not be drawn. The game is saved." />`;
  if (page === "table") return html`<${TablePage} id=${name} />`;
  if (page === "screen") return html`<${TablePage} id=${name} bigScreen />`;
  if (page === "join") return html`<${JoinPage} code=${name} />`;
  if (page === "tour") return html`<${TourPage} id=${name} inviting=${more === "share"} />`;
  if (page === "setup" && name === TOUR) return html`<${NewTourPage} houseRules=${Number(more) || 0} />`;
  if (page === "setup")
    return html`<${SetupPage} game=${name} houseRules=${Number(more) || 0} like=${like} />`;
  if (page === "scenario") return html`<${ScenarioPage} game=${name} scenario=${decodeURIComponent(more)} />`;
  if (page === "workshop") return html`<${WorkshopPage} game=${name} />`;
  if (page === "lab") return html`<${LabPage} game=${name} />`;
  if (page === "career") return html`<${CareerPage} id=${name} />`;
  if (page === "new-career") return html`<${NewCareerPage} game=${name} />`;
  if (page === "cards") return html`<${CardsPage} game=${name} />`;
  return html`<${HomePage} />${Footer && html`<${Footer} />`}`;
}

function App() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
  }, []);
  return html`${Status && html`<${Status} />`}<${Page} key=${hash} hash=${hash} />`;
}

render(html`<${App} />`, document.body);
