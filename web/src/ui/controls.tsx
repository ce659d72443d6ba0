import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../words";

interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  primary?: boolean;
  /** Looks unavailable but still takes a tap, so that it can say why. */
  dimmed?: boolean;
  autofocus?: boolean;
  label?: string;
}

export function Button({ onClick, children, primary, dimmed, autofocus, label }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("button", primary && !dimmed && "primary", dimmed && "dimmed")}
      aria-label={label}
      data-autofocus={autofocus || undefined}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
  usual?: T;
}

export function Choice<T>({ label, options, value, onChange, disabled, usual }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="setting" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <span class="segments">
        {options.map(([option, text]) => (
          <label key={text} class={classes(option === value && "chosen")}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              disabled={disabled}
              onChange={() => onChange(option)}
            />
            <span>
              {text}
              {option === usual && (
                <b role="img" aria-label={t(" (usual)")}>
                  {" "}
                  •
                </b>
              )}
            </span>
          </label>
        ))}
      </span>
    </div>
  );
}

const OFF_AND_ON = [
  [false, t("Off")],
  [true, t("On")],
] as const;

export function Switch(props: Omit<ChoiceProps<boolean>, "options">) {
  return <Choice<boolean> {...props} options={OFF_AND_ON} />;
}

export function Problem({ text }: { text?: string }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
