import { Component, type ReactNode, useEffect } from "react";
import { messageOf, type Result } from "../../core/result.ts";
import { href } from "../routes.ts";
import { Button, LinkButton } from "./button.tsx";
import { focusIfLost } from "./focus.ts";
import { setTabTitle } from "./tab-title.ts";

interface PageProps {
  readonly title: string;
  readonly subtitle?: string;
  /** The game whose colour theme the page uses. */
  readonly game?: string;
  readonly className?: string;
  /** Drawn before the title. */
  readonly back?: ReactNode;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, subtitle, game, className = "", back, tools, children }: PageProps): ReactNode {
  useEffect(() => {
    setTabTitle({ page: title });
    scrollTo(0, 0);
  }, [title]);
  return (
    <div className={`page ${className}`} data-game={game}>
      <div className="page-head">
        {back}
        <div className="page-title">
          <h1 tabIndex={-1} ref={focusIfLost}>
            {title}
          </h1>
          {subtitle && <p className="soft">{subtitle}</p>}
        </div>
        {tools && <div className="row tools">{tools}</div>}
      </div>
      {children}
    </div>
  );
}

export function Problem({ message }: { readonly message: string }): ReactNode {
  return (
    <Page title="That did not work">
      <div className="card stack">
        <p>{message}</p>
        <div className="row">
          <LinkButton className="primary" icon="dice" href={href("")}>
            Back to the games
          </LinkButton>
          <Button icon="again" onPress={() => location.reload()}>
            Try again
          </Button>
        </div>
      </div>
    </Page>
  );
}

/** Draws a value once it is there, or the reason why it is not. */
export function whenReady<Value>(
  result: Result<Value> | undefined,
  draw: (value: Value) => ReactNode,
): ReactNode {
  if (!result) return <p className="loading">Loading…</p>;
  return result.ok ? draw(result.value) : <Problem message={result.message} />;
}

/** Catches a screen that cannot be loaded or drawn, which would otherwise leave the page blank. */
export class ErrorBoundary extends Component<
  { readonly children: ReactNode },
  { readonly message?: string }
> {
  override state: { readonly message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: `This screen could not be shown: ${messageOf(error)}` };
  }

  override render(): ReactNode {
    return this.state.message ? <Problem message={this.state.message} /> : this.props.children;
  }
}
