import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Parameter } from "../engine/protocol";

interface Props {
  parameter: Parameter;
  value: string;
  onChange: (value: string) => void;
  isExplained?: boolean;
}

/** A slider would be too coarse over a range that is this many times the usual value. */
const widestSlider = 25;

function Input({ parameter, value, onChange, id }: Props & { id: string }): JSX.Element {
  // What is being typed or dragged, which the world's own value must not overwrite.
  const [draft, setDraft] = useState<string | null>(null);
  const { type, least, most, usual, key } = parameter;
  if (type === "flag") {
    return (
      <input
        id={id}
        type="checkbox"
        checked={value === "true"}
        onChange={(event) => onChange(String(event.currentTarget.checked))}
      />
    );
  }
  if (type === "choice") {
    return (
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {parameter.choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  const isNumber = type === "number" || type === "whole";
  const editing = {
    value: draft ?? (isNumber && value !== "" ? value.replace(/\.0$/, "") : value),
    onInput: (event: { currentTarget: HTMLInputElement }) => setDraft(event.currentTarget.value),
    onChange: (event: { currentTarget: HTMLInputElement }) => {
      setDraft(null);
      onChange(event.currentTarget.value);
    },
  };
  const hasSlider =
    isNumber && usual !== "" && most - least <= Math.max(1, widestSlider * Math.abs(Number(usual)));
  const step = type === "whole" ? 1 : 10 ** (Math.floor(Math.log10(most - least)) - 2);
  return (
    <>
      {hasSlider && (
        <input
          type="range"
          aria-label={`${key} slider`}
          tabIndex={-1}
          min={least}
          max={most}
          step={step}
          {...editing}
        />
      )}
      <input
        id={id}
        type="text"
        inputMode={isNumber && least >= 0 ? "decimal" : "text"}
        {...editing}
      />
    </>
  );
}

/** The control for any key that the engine declares. The engine also checks what is typed. */
export function ParameterControl(props: Props): JSX.Element {
  const { key, unit, meaning } = props.parameter;
  const id = useId();
  return (
    <div class="parameter" title={props.isExplained ? undefined : meaning}>
      <label for={id}>
        {key} {props.isExplained && <span class="muted">{unit}</span>}
      </label>
      <Input {...props} id={id} />
      {props.isExplained && <p class="muted">{meaning}</p>}
    </div>
  );
}
