import { useEffect, useRef } from "preact/hooks";
import { MAX_SEARCH_LENGTH } from "../../protocol/names.ts";
import { Icon } from "./icon.tsx";

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** The slash key leads here. */
export function Search({ label, value, onChange }: FieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const focus = (event: KeyboardEvent) => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", focus);
    return () => removeEventListener("keydown", focus);
  }, []);
  return (
    <div class="search">
      <Icon name="search" />
      <input
        ref={input}
        class="field"
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={label}
        maxLength={MAX_SEARCH_LENGTH}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

export function Select({ label, value, options, onChange }: FieldProps & { options: [value: string, text: string][] }) {
  // An address may name a choice that no longer exists, and the field must still show what is in force.
  const all = options.some(([one]) => one === value) ? options : [...options, [value, value]];
  return (
    <select
      class="field"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {all.map(([one, text]) => (
        <option key={one} value={one}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Hands a form's one field to `use`. */
export function submitted(use: (value: string) => void) {
  return (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    use(event.currentTarget.querySelector("input")?.value.trim() ?? "");
  };
}
