import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import { createRoot } from "react-dom/client";
import { messageOf } from "../core/result.ts";
import { App } from "./app.tsx";
import { preloadParts } from "./offline/preload.ts";
import { registerServiceWorker } from "./offline/register.ts";
import { hidePrivateKeys } from "./private-key.ts";
import { dismissRefusal, notifyRefusal } from "./ui/notices.tsx";

addEventListener("unhandledrejection", ({ reason }) => notifyRefusal(messageOf(reason)));
addEventListener("hashchange", dismissRefusal);
hidePrivateKeys();
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
// A page on plain HTTP, such as a phone's on a home network, has no service worker.
if (import.meta.env.PROD)
  addEventListener("load", navigator.serviceWorker ? registerServiceWorker : preloadParts);
