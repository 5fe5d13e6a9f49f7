import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from "react";
import { writeStored } from "../../client/stored.ts";
import type { Drafts } from "../../client/workshop/drafts.ts";
import { type Code, isSameCode, type Language } from "../../client/workshop/versions.ts";
import { levelsOf } from "../../core/agent.ts";
import { at } from "../../core/lists.ts";
import { secureHex } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { NOT_LOADED } from "../ui/deferred.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { dismissRefusal, notifyRefusal } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { assignedConditions, type Conditions, defaultConditions } from "./assignment.ts";
import { testOrder } from "./guides/index.ts";
import { ALL_LANGUAGES, LANGUAGES } from "./languages.ts";
import { type Contestant, OWN_NAME, type Played, runMatch } from "./matches.ts";
import { openFile } from "./open-file.ts";
import { GuidePanel } from "./panels/guide.tsx";
import { LadderPanel } from "./panels/ladder.tsx";
import { LevelsPanel } from "./panels/levels.tsx";
import { describePlayed, MatchPanel } from "./panels/match.tsx";
import { SharePanel } from "./panels/share.tsx";
import { earlierVersions, VersionsPanel } from "./panels/versions.tsx";
import { playAgainst } from "./play-against.ts";
import { Bar, Progress } from "./progress.tsx";
import { openPool } from "./sandbox/pool.ts";
import { useCode } from "./use-code.ts";
import { useJob } from "./use-job.ts";
import { useTests } from "./use-tests.ts";

const TABS = ["Guide", "Match", "Levels", "Versions", "Share", "Ladder"] as const;
type Tab = (typeof TABS)[number];

const TESTING = "Testing";

export interface BenchProps {
  readonly drafts: Drafts;
  readonly conditions: Conditions;
  /** The bot that the page's link carries. */
  readonly linked: Code | undefined;
  readonly opensAt: Tab;
}

/** The editor, and beside it all that can be done with its code. */
export function Bench({ drafts, linked, opensAt, conditions: first }: BenchProps): ReactNode {
  const { game } = first;
  const [conditions, setConditions] = useState(first);
  const working = useCode(game, drafts, linked);
  const { code, isLinked } = working;
  const job = useJob();
  const tests = useTests(conditions, !isLinked);
  const [tab, setTab] = useState(opensAt);
  const [watched, setWatched] = useState<{ readonly played: Played; readonly key: string }>();
  const [chosen, setChosen] = useState(testOrder(game)[0]);
  const editor = useLoad(() => import("./editor.tsx"));
  const panel = useRef<HTMLElement>(null);
  const runButton = useRef<HTMLButtonElement>(null);
  const tabsName = useId();
  useEffect(openPool, []);

  const levels = levelsOf(game).map((name) => ({ id: name, name }));
  const earlier = earlierVersions(game, working);
  const opponent: Contestant & { id: string } =
    [...levels, ...earlier].find(({ id }) => id === chosen) ?? at(levels, 0);

  // In a narrow window the panel is below the editor.
  const show = (next: Tab): void => {
    setTab(next);
    panel.current?.scrollIntoView({ block: "nearest" });
  };
  const watch = (played: Played): void => {
    setWatched({ played, key: secureHex() });
    show("Match");
    announce(...describePlayed(played));
  };
  const run = (): void =>
    job.start("Playing", async (signal) =>
      watch(await runMatch({ conditions, code, signal, seed: secureHex() }, opponent)),
    );
  const test = (opponents: readonly Contestant[] | undefined): void => {
    working.keep();
    show("Levels");
    job.start(TESTING, (signal) =>
      tests.run(code, opponents, signal).then(() => announce("The test has ended.")),
    );
  };
  const stop = (): void => {
    job.stop();
    runButton.current?.focus();
  };
  const everyStep = conditions.assignment ? undefined : testOrder(game).map((name) => ({ name }));
  const play = (): void =>
    job.start("Setting up", (signal) =>
      playAgainst(conditions, code, isLinked ? "Shared bot" : OWN_NAME, signal),
    );
  const assign = (next: Conditions): void => {
    job.stop();
    setConditions(next);
    setTab("Levels");
    void writeStored(device, `assignment:${game.id}`, next.assignment?.json ?? null);
  };
  const open = async (file: File): Promise<void> => {
    dismissRefusal();
    const opened = await openFile(file);
    if (!opened.ok) return notifyRefusal(opened.message);
    if (opened.value.code) return working.replace(opened.value.code);
    const assigned = assignedConditions(game, opened.value.assignment);
    if (assigned.ok) assign(assigned.value);
    else notifyRefusal(`${quote(file.name)} cannot be used as an assignment. ${assigned.message}`);
  };

  const failed = watched && isSameCode(watched.played.code, code) ? watched.played : undefined;
  const mark = useMemo(
    () =>
      failed?.line === undefined ? undefined : { line: failed.line, message: describePlayed(failed)[1] },
    [failed],
  );
  const Editor = editor?.ok && editor.value.Editor;
  const panels: Record<Tab, ReactNode> = {
    Guide: <GuidePanel conditions={conditions} language={code.language} />,
    Match: watched ? (
      <MatchPanel key={watched.key} played={watched.played} />
    ) : (
      <p className="empty">Press Run to watch your bot play.</p>
    ),
    Levels: (
      <LevelsPanel
        {...{ conditions, code, tests }}
        onTest={(name) => test([{ name }])}
        onWatch={watch}
        onLeaveAssignment={() => assign(unwrap(defaultConditions(game)))}
      />
    ),
    Versions: <VersionsPanel game={game} working={working} onCompare={(version) => test([version])} />,
    Share: <SharePanel conditions={conditions} code={code} />,
    Ladder: null,
  };

  return (
    <Page
      title={`${game.title} workshop`}
      subtitle={`${conditions.assignment ? "Assignment: " : ""}${game.wording.variant(conditions.config)}`}
      game={game.id}
      className="workshop"
      tools={
        <>
          <FileButton onChoose={([file]) => file && open(file)}>Open a file</FileButton>
          <Button icon="dice" onPress={play}>
            Play against it
          </Button>
        </>
      }
    >
      <section className="card bench" aria-label="Your bot">
        <div className="row controls">
          <select
            aria-label="Language"
            value={code.language}
            onChange={({ target }) => working.switchTo(target.value as Language)}
          >
            {ALL_LANGUAGES.map((language) => (
              <option key={language} value={language}>
                {LANGUAGES[language].title}
              </option>
            ))}
          </select>
          <label>
            against
            <select
              aria-label="Against"
              value={opponent.id}
              onChange={({ target }) => setChosen(target.value)}
            >
              {[...levels, ...earlier].map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Button className="primary" icon="play" ref={runButton} onPress={run}>
            Run
          </Button>
          <Button icon="chart" onPress={() => test(opponent.code ? [opponent] : everyStep)}>
            Test
          </Button>
        </div>
        {isLinked && (
          <p className="hint">
            This bot came in a link, and does nothing until you start it. If you change it, it becomes yours,
            and your own is kept under Versions.
          </p>
        )}
        {Editor ? (
          <Editor code={code} mark={mark} onEdit={working.edit} onRun={run} />
        ) : (
          <div className="editor">
            {editor ? <p className="refusal">{NOT_LOADED}</p> : <Bar label="Loading the editor" />}
          </div>
        )}
        <Progress
          job={job}
          share={job.activity === TESTING ? tests.progress : undefined}
          language={code.language}
          onStop={stop}
        />
      </section>
      <section className="card panel" ref={panel} aria-label="Beside the editor">
        <fieldset className="segments" aria-label="Show">
          {TABS.map((each) => (
            <label key={each}>
              <input type="radio" name={tabsName} checked={each === tab} onChange={() => setTab(each)} />
              {each}
            </label>
          ))}
        </fieldset>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus */}
        <section className="shown" aria-label={tab} tabIndex={0}>
          {panels[tab]}
          <div hidden={tab !== "Ladder"}>
            <LadderPanel game={game} code={code} />
          </div>
        </section>
      </section>
    </Page>
  );
}
