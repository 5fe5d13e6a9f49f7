import { type ReactNode, useId } from "react";
import type { Field } from "../../client/setup/form.ts";
import type { Choices } from "../../client/setup/setup.ts";
import { shortLabels } from "../../client/setup/short-labels.ts";

const SUGGESTION_LENGTH = 28;

interface FieldProps<Value> {
  readonly field: Field<Value>;
  onChange(value: Value): void;
}

function Help({ id, text }: { readonly id: string; readonly text: string }): ReactNode {
  return (
    <p id={id} className="help">
      {text}
    </p>
  );
}

function ChoiceField<Value>({ field, onChange }: FieldProps<Value>): ReactNode {
  const id = useId();
  // A toggle's help describes its flag, which for one that starts on is the opposite of its label.
  const isHelpForNo = field.setting?.kind === "toggle" && field.setting.default;
  return (
    <fieldset className="field" aria-describedby={id}>
      <legend>{field.label}</legend>
      <div className="segments">
        {field.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === field.value}
              onChange={() => onChange(field.set(option))}
            />
            {option}
          </label>
        ))}
      </div>
      <Help id={id} text={isHelpForNo ? `If no, ${field.help}` : field.help} />
    </fieldset>
  );
}

function TextField<Value>({ field, onChange }: FieldProps<Value>): ReactNode {
  const id = useId();
  const { kind, label, value, placeholder, options } = field;
  const labels = shortLabels(options, SUGGESTION_LENGTH);
  return (
    <div className={`field ${kind}`}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode={kind === "number" ? "numeric" : undefined}
        autoComplete={kind === "name" ? "nickname" : "off"}
        autoCapitalize={kind === "name" ? "words" : "none"}
        spellCheck={false}
        value={value}
        placeholder={placeholder}
        aria-describedby={`${id}-help`}
        onChange={({ target }) => onChange(field.set(target.value))}
      />
      {options.length > 0 && (
        <div className="row chips">
          {options.map((option, place) => (
            <button
              key={option}
              type="button"
              aria-pressed={option === (value || placeholder)}
              onClick={() => onChange(field.set(option))}
            >
              {labels[place]}
            </button>
          ))}
        </div>
      )}
      <Help id={`${id}-help`} text={field.help} />
    </div>
  );
}

export function Fields<Value = Choices>({
  fields,
  onChange,
}: {
  readonly fields: readonly Field<Value>[];
  onChange(value: Value): void;
}): ReactNode {
  return fields.map((field) => {
    const Input = field.kind === "choice" || field.kind === "toggle" ? ChoiceField : TextField;
    return <Input key={field.key} field={field} onChange={onChange} />;
  });
}
