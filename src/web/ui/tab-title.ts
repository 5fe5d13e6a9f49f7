let parts = { page: "", call: "" };

/** Sets part of the tab's title: the page's name, or a call for attention before it. */
export function setTabTitle(changed: Partial<typeof parts>): void {
  parts = { ...parts, ...changed };
  document.title = [parts.call, parts.page, "Rushambo"].filter(Boolean).join(" · ");
}
