import picocolors from "picocolors";

/** Colours for standard output, which do nothing in a pipe or with `NO_COLOR`. */
export const colour = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);
