import type { ComponentProps, KeyboardEvent, ReactNode } from "react";
import type { IconName } from "../../client/icons.ts";
import { Icon } from "./icon.tsx";
import { useKeys } from "./use-keys.ts";

interface ButtonProps extends Omit<ComponentProps<"button">, "onClick" | "disabled"> {
  readonly icon?: IconName;
  /** A key that presses it from anywhere on the screen. */
  readonly shortcut?: string;
  /** Sets `aria-disabled`, so that the button keeps the keyboard's focus. */
  readonly isDisabled?: boolean;
  onPress(): void;
}

/** An Enter that is still held from the last screen must not press this one's button. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export function Button({ icon, shortcut, isDisabled, onPress, children, ...rest }: ButtonProps): ReactNode {
  const press = (): void => void (isDisabled || onPress());
  useKeys(shortcut ? { [shortcut]: press } : {});
  return (
    <button
      type="button"
      aria-disabled={isDisabled}
      aria-keyshortcuts={shortcut}
      onClick={press}
      onKeyDown={ignoreHeldEnter}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && (
        <span className="key" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}

export function LinkButton({
  icon,
  className = "",
  children,
  ...rest
}: ComponentProps<"a"> & { readonly icon?: IconName }): ReactNode {
  return (
    <a className={`button ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
