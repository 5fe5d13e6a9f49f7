/**
 * Work that bundled packages do as they load, and that the command has no need of then. Left in, it is
 * about a third of the wait for the first frame. A rewrite that stops matching only brings its wait back.
 * @type {{ files: RegExp, from: RegExp, to: string }[]}
 */
const REWRITES = [
  // Yoga gets its WebAssembly by fetching a data: URL, and the first fetch loads Node's whole HTTP client.
  {
    files: /yoga-wasm-base64/,
    from: /^/,
    to: `const fetch = async (url) => ({ ok: true, arrayBuffer: () => Buffer.from(url.split(",")[1], "base64") });`,
  },
  // The pattern of every emoji is slow to compile, and only text that is not ASCII is tested against it.
  {
    files: /string-width/,
    from: /\/\^\\p\{RGI_Emoji\}\$\/v/,
    to: String.raw`{ test(text) { return (this.made ??= new RegExp("^\\p{RGI_Emoji}$$", "v")).test(text); } }`,
  },
  // The first segmenter reads ICU's tables.
  {
    files: /string-width|slice-ansi|ansi-tokenize/,
    from: /new Intl\.Segmenter\(.*\)(?=;)/,
    to: "{ segment(text) { return (this.made ??= $&).segment(text); } }",
  },
];

/**
 * A bundler plugin that makes those rewrites.
 * @returns {import("tsdown").Rolldown.Plugin}
 */
export function quickStart() {
  return {
    name: "quick-start",
    transform: {
      filter: { id: REWRITES.map(({ files }) => new RegExp(`node_modules.*(?:${files.source})`)) },
      handler: (source, id) =>
        REWRITES.reduce(
          (code, { files, from, to }) => (files.test(id) ? code.replace(from, to) : code),
          source,
        ),
    },
  };
}
