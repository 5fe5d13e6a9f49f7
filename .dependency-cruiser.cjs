/** From the top down. A layer may import from those below it, and not from one beside it. */
const layers = [
  ["cli", "library"],
  ["plain", "tui", "web"],
  ["hosting", "arena", "learning"],
  ["terminal"],
  ["client", "server"],
  ["agents", "loading", "protocol", "store"],
  ["games", "node", "tournaments"],
  ["core"],
];

/** The folders of `client`, in the same way. `table.ts` and the files beside it are open to all of them. */
const clientLayers = [
  ["games"],
  ["hooks"],
  ["actions"],
  ["link"],
  ["backup"],
  ["practice"],
  ["tournament"],
  ["local", "online"],
  ["history", "setup", "wording"],
].map((layer) => layer.map((folder) => `client/${folder}`));

const BROWSER_FOLDERS = ["core", "games", "tournaments", "protocol", "client", "web", "library"];
const NODE_FOLDERS = [
  "node",
  "agents",
  "loading",
  "store",
  "server",
  "terminal",
  "arena",
  "hosting",
  "learning",
];

/** The arena's referee, statistics and report, which the workshop runs in a browser. */
const PORTABLE_ARENA =
  "^src/arena/(statistics/|(duel|limits|results|tally|tournament|play/match|grading/(assignment|grade)|report/(report|words))\\.ts)";

const ENTRY_POINTS = [
  "cli/main",
  "library/index",
  "arena/play/thread-entry",
  "server/computers/worker",
  "web/device/games",
  "web/league-site/main",
  "web/workshop/runtime/main",
].map((file) => `^src/${file}\\.`);

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

const pointDown = (stack) =>
  stack.flatMap((layer, depth) =>
    layer.map((folder) => ({
      name: `${folder}-imports-point-down`,
      severity: "error",
      // The workshop's sandbox is a program of its own, which offers bots the library.
      from: { path: inFolders([folder]), pathNot: "^src/web/workshop/runtime/main" },
      to: { path: inFolders(stack.slice(0, depth + 1).flat()), pathNot: inFolders([folder]) },
    })),
  );

module.exports = {
  forbidden: [
    ...pointDown(layers),
    ...pointDown(clientLayers),
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: { path: [inFolders(BROWSER_FOLDERS), PORTABLE_ARENA] },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "keeps-clear-of-node-code",
      severity: "error",
      from: { path: [inFolders(BROWSER_FOLDERS), PORTABLE_ARENA] },
      to: {
        path: inFolders(NODE_FOLDERS),
        pathNot: ["^src/store/types", PORTABLE_ARENA],
        dependencyTypesNot: ["type-only"],
      },
    },
    {
      name: "games-stand-apart",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    {
      name: "games-are-handed-in",
      comment: "Only an entry point chooses the games. Everything else is given them.",
      severity: "error",
      from: { pathNot: ENTRY_POINTS },
      to: { path: "^src/games/index" },
    },
    {
      name: "league-site-opens-from-disk",
      comment: "A page on disk may start no worker.",
      severity: "error",
      from: { path: "^src/web/league-site/" },
      to: { path: "^src/web/device/", reachable: true },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    exclude: { path: "\\.test\\.tsx?$" },
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
