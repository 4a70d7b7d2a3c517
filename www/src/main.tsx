import "./shell/base.css";
import "./shell/controls.css";
import { render } from "preact";
import { isServed, USUAL } from "./engine/library.js";
import { engineFor } from "./engine/lookup.js";
import { App } from "./shell/app.js";
import { route } from "./shell/route.js";

const source = route.value.params.get("in") ?? USUAL.id;

// What offline use needs is fetched last, so that the first answer has the link to itself.
Promise.resolve(isServed(source) || engineFor(source))
  .catch(() => {}) // the view that needs it says what went wrong
  .then(() => navigator.serviceWorker?.register("offline.js"))
  .catch((error) => console.warn("The page will not work offline:", error));

// A task of its own keeps the one that ran the script short.
setTimeout(() => render(<App />, document.body));
