// The controls that all panels share. What a handler throws is shown as a message.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { freshSheet, type Sheet } from "./canvas.js";
import { Icon, type IconName } from "./icons.js";
import { attempt } from "./messages.js";

interface Pressable {
  onClick: () => unknown;
  disabled?: boolean;
}

interface ButtonProps extends Pressable {
  children: ComponentChildren;
  title?: string;
  label?: string;
  /** Makes it a button that stays pressed. */
  on?: boolean;
}

export function Button({ children, title, label, on, disabled, onClick }: ButtonProps) {
  return (
    <button title={title} aria-label={label} aria-pressed={on} disabled={disabled} onClick={() => attempt(onClick)}>
      {children}
    </button>
  );
}

export function IconButton({ icon, label, disabled, onClick }: Pressable & { icon: IconName; label: string }) {
  const click = (event: Event) => {
    // Inside a summary, a click would also fold it.
    event.preventDefault();
    attempt(onClick);
  };
  return (
    <button class="icon" title={label} aria-label={label} disabled={disabled} onClick={click}>
      <Icon name={icon} />
    </button>
  );
}

/** A value, or a value and its label. */
export type Option = string | readonly [string, string];

interface SelectProps {
  label: string;
  value: string;
  options: readonly Option[];
  onChange: (value: string) => unknown;
}

/** It shows `value` whatever was chosen, so a choice that is refused goes back. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const change = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const chosen = currentTarget.value;
    currentTarget.value = value;
    attempt(() => onChange(chosen));
  };
  return (
    <select aria-label={label} value={value} onChange={change}>
      {options
        .map((option) => (typeof option === "string" ? [option, option] : option))
        .map(([key, text]) => (
          <option value={key}>{text}</option>
        ))}
    </select>
  );
}

export function Checkbox({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => unknown }) {
  const change = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    currentTarget.checked = on;
    attempt(() => onChange(!on));
  };
  return <input type="checkbox" aria-label={label} title={label} checked={on} onChange={change} />;
}

interface TextBoxProps {
  label: string;
  value: string;
  onCommit: (text: string) => unknown;
  /** The up and down keys. `size` is 1 or -1, or ten times that with Shift. */
  onStep?: (size: number) => unknown;
  onFocus?: () => void;
  /** False for a box whose value is no part of the project. */
  edits?: boolean;
}

/** What is typed is taken on Enter or on leaving, and never written over before. Escape drops it. */
export function TextBox({ label, value, onCommit, onStep, onFocus, edits = true }: TextBoxProps) {
  const input = useRef<HTMLInputElement>(null);
  const state = useRef({ value, isTyped: false, commits: 0 }).current;
  state.value = value;
  const show = () => {
    if (input.current && !state.isTyped && input.current.value !== state.value) input.current.value = state.value;
  };
  useLayoutEffect(show);
  const drop = () => ((state.isTyped = false), show());
  const commit = () => {
    const text = state.isTyped ? input.current?.value : undefined;
    state.isTyped = false;
    if (text !== undefined && text !== state.value && attempt(() => onCommit(text))) state.commits++;
    show();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (event.key === "Enter") commit();
    if (event.key === "Escape") drop();
    if (direction && onStep) {
      drop();
      if (attempt(() => onStep(direction * (event.shiftKey ? 10 : 1)))) state.commits ||= 1;
    }
    // Here Ctrl+Z takes back the typing, then this box's own edits, and nothing else.
    if (isUndo && (state.isTyped || !edits || state.commits-- <= 0)) {
      event.preventDefault();
      event.stopPropagation();
      state.commits = Math.max(state.commits, 0);
      drop();
    }
  };
  return (
    <input
      ref={input}
      type="text"
      aria-label={label}
      title={value}
      spellcheck={false}
      onInput={() => (state.isTyped = true)}
      onKeyDown={onKeyDown}
      onFocus={() => (input.current?.select(), onFocus?.())}
      onBlur={() => (commit(), (state.commits = 0))}
    />
  );
}

/** A canvas that is drawn anew with each render. */
export function Plot({ draw, height, label }: { draw: (sheet: Sheet) => void; height: number; label?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (canvas.current && draw(freshSheet(canvas.current))));
  return <canvas ref={canvas} role="img" aria-label={label} style={{ height }} />;
}
