let parts = { page: "", call: "", turns: "" };

/** Sets part of the tab's title: the page's name, or a call for attention by this page or by other matches. A call puts a dot on the icon. */
export function setTabTitle(changed: Partial<typeof parts>): void {
  parts = { ...parts, ...changed };
  const call = parts.call || parts.turns;
  document.title = [call, parts.page, "Rushambo"].filter(Boolean).join(" · ");
  const [icon, file] = [document.querySelector("link[rel=icon]"), call ? "icon-turn.svg" : "icon.svg"];
  if (!icon?.getAttribute("href")?.endsWith(file)) icon?.setAttribute("href", file);
}
