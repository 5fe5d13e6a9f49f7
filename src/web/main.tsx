import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/match.css";
import { createRoot } from "react-dom/client";
import { messageOf } from "../core/result.ts";
import { App } from "./app.tsx";
import { registerServiceWorker } from "./offline/register.ts";
import { notify } from "./ui/notices.tsx";

addEventListener("unhandledrejection", ({ reason }) => notify(messageOf(reason)));
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
if (import.meta.env.PROD) addEventListener("load", registerServiceWorker);
