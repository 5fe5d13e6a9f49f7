/** From the top down. A layer may import from those below it, and not from one beside it. */
const layers = [
  ["cli", "library"],
  ["plain", "tui", "web"],
  ["arena", "server"],
  ["terminal"],
  ["client"],
  ["store"],
  ["games"],
  ["core"],
];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...layers.flatMap((layer, depth) =>
      layer.map((folder) => ({
        name: `${folder}-imports-point-down`,
        severity: "error",
        from: { path: inFolders([folder]) },
        to: { path: inFolders(layers.slice(0, depth + 1).flat()), pathNot: inFolders([folder]) },
      })),
    ),
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: { path: inFolders(["core", "games", "client", "web", "library"]) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "games-stand-apart",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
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
