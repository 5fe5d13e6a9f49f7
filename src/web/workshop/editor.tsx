import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { type Code, type Language, MAX_CODE_LENGTH } from "../../client/workshop/versions.ts";
import { notifyRefusal } from "../ui/notices.tsx";
import { TOO_LONG } from "./open-file.ts";

/** A line, counted from 1, and what went wrong there. */
export interface Mark {
  readonly line: number;
  readonly message: string;
}

export interface EditorProps {
  readonly code: Code;
  readonly mark: Mark | undefined;
  onEdit(text: string): void;
  onRun(): void;
}

const SYNTAX: Readonly<Record<Language, Extension>> = {
  python: [python(), indentUnit.of("    ")],
  js: javascript(),
  ts: javascript({ typescript: true }),
};

const LOOK = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { caretColor: "var(--ink) !important" },
    ".cm-gutters": { background: "var(--well)", color: "var(--soft)", border: "none" },
    ".cm-activeLineGutter": { background: "var(--line)", color: "var(--ink)" },
    ".cm-lintRange-error": {
      backgroundColor: "var(--marked)",
      backgroundImage: "none",
      textDecoration: "underline wavy var(--bad)",
    },
    ".cm-tooltip": { background: "var(--card)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--keyword)", fontWeight: "600" },
      { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
    ]),
  ),
];

const withinLimit = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length > MAX_CODE_LENGTH) notifyRefusal(`That was not put in, as the code then ${TOO_LONG}`);
  return newDoc.length <= MAX_CODE_LENGTH;
});

/** Left to itself, Chromium keeps the colour of replaced text in an inline style, which the app's policy forbids. */
const plainReplacing = EditorView.domEventHandlers({
  beforeinput(event, editor) {
    // Only Chromium gives a shadow root a selection.
    const range = (editor.root as Partial<Document>).getSelection?.()?.getRangeAt(0);
    if (event.inputType !== "insertText" || !event.data || !range || range.collapsed) return false;
    // The editor may not have heard of the selection yet.
    const { main } = editor.state.selection;
    const start = main.empty ? editor.posAtDOM(range.startContainer, range.startOffset) : main.from;
    const end = main.empty ? editor.posAtDOM(range.endContainer, range.endOffset) : main.to;
    // Only the lines near the window are in the page, so they are all that the browser's own Select All can take.
    const { textContent, firstChild, lastChild } = editor.contentDOM;
    const reachesEnds = [firstChild, lastChild].every((node) => node && range.intersectsNode(node));
    const isAll = reachesEnds && range.toString() === textContent;
    const [from, to] = isAll ? [0, editor.state.doc.length] : [start, end];
    const insert = editor.state.toText(event.data);
    const selection = { anchor: from + insert.length };
    editor.dispatch({
      changes: { from, to, insert },
      selection,
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

export function Editor({ code: { language, text }, mark, onEdit, onRun }: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  /** What was typed here and has yet to come back as `text`. Any other text was put in from outside. */
  const typed = useRef(new Set<string>());
  const newState = useEffectEvent((): EditorState => {
    const run = (): boolean => {
      runNow();
      return true;
    };
    return EditorState.create({
      doc: text,
      extensions: [
        SYNTAX[language],
        LOOK,
        withinLimit,
        plainReplacing,
        [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars()],
        [history(), indentOnInput(), bracketMatching()],
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({
          tabindex: "0",
          "aria-label": "Code",
          "aria-description": "Escape and then Tab leaves it.",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
      ],
    });
  });
  const runNow = useEffectEvent(onRun);
  const edited = useEffectEvent((next: string) => {
    typed.current.add(next);
    onEdit(next);
  });

  // In a shadow root CodeMirror needs no inline style sheet, which the app's policy forbids.
  useLayoutEffect(() => {
    const root = (host.current as HTMLElement).attachShadow({ mode: "open" });
    const editor = new EditorView({ parent: root, root, state: newState() });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  const shown = useRef(language);
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const isCurrent = editor.state.doc.toString() === text;
    if (shown.current !== language || !(isCurrent || typed.current.has(text))) editor.setState(newState());
    if (editor.state.doc.toString() === text) typed.current.clear();
    shown.current = language;
  }, [language, text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const { state } = editor;
    if (!mark) return editor.dispatch(setDiagnostics(state, []));
    const line = state.doc.line(Math.max(1, Math.min(mark.line, state.doc.lines)));
    const from = line.to - line.text.trimStart().length;
    editor.dispatch(
      setDiagnostics(state, [{ from, to: line.to, severity: "error", message: mark.message }]),
      {
        selection: { anchor: line.to },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      },
    );
  }, [mark]);

  return <div className="editor" ref={host} />;
}
