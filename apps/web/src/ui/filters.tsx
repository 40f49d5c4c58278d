import { Button, Select, type SelectProps, TextInput, type TextInputProps } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { ListFilter, Search } from "lucide-react";
import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Empty } from "./loaded.tsx";

interface Filters<Name extends string> {
  /** For the API: only those that are set, and not before typing pauses. */
  settled: Partial<Record<Name, string>>;
  active: boolean;
  bind: (name: Name) => { value: string | null; onChange: (value: string | null) => void };
  clear: () => void;
}

/** A list's filters, kept in the URL. */
export function useFilters<Name extends string>(...names: Name[]): Filters<Name> {
  const [values, setValues] = useQueryStates(
    Object.fromEntries([...names, "cursor"].map((name) => [name, parseAsString])),
  );
  const [search] = useDebouncedValue(values.search, 200);
  const set = names.flatMap((name) => {
    const value = name === "search" && values.search ? search : values[name];
    return value ? [[name, value]] : [];
  });
  return {
    settled: Object.fromEntries(set) as Partial<Record<Name, string>>,
    active: set.length > 0,
    bind: (name) => ({
      value: values[name] ?? null,
      onChange: (value) => void setValues({ [name]: value || null, cursor: null }),
    }),
    clear: () => void setValues(null),
  };
}

type Bound = ReturnType<Filters<string>["bind"]> & { label: string };
type BoundInputProps = Bound & Omit<TextInputProps, keyof Bound>;

export function SearchInput({ label, value, onChange, ...rest }: BoundInputProps): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search />}
      flex="1 1 220px"
      value={value ?? ""}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

export function DateFilter({ label, value, onChange }: Bound): ReactNode {
  return (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={<small>{label}</small>}
      leftSectionWidth={42}
      flex="1 1 170px"
      maw={200}
      value={value ?? ""}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** The moments between which two days of the browser's time zone lie, both days included. */
export function dayRange({ from, to }: { from?: string; to?: string }): { from?: string; to?: string } {
  const moment = (day: string | undefined, time: string): string | undefined =>
    new Date(`${day}T${time}`).toJSON() ?? undefined;
  return { from: moment(from, "00:00"), to: moment(to, "23:59:59.999") };
}

/** Makes a select into a filter, whose label stands in it while nothing is chosen. */
export function asFilter(label: string): SelectProps {
  return {
    "aria-label": label,
    placeholder: label,
    clearable: true,
    clearButtonProps: { "aria-label": `Clear ${label.toLowerCase()}` },
    allowDeselect: true,
    flex: "1 1 130px",
    maw: 200,
    comboboxProps: { width: 240, position: "bottom-start" },
  };
}

export function FilterSelect({
  label,
  ...rest
}: Bound & Pick<SelectProps, "data" | "searchable" | "limit">): ReactNode {
  return <Select {...asFilter(label)} nothingFoundMessage="None" {...rest} />;
}

export function NoMatch({ noun, onClear }: { noun: string; onClear: () => void }): ReactNode {
  const action = (
    <Button variant="default" onClick={onClear}>
      Clear the filters
    </Button>
  );
  return (
    <Empty icon={ListFilter} title={`No ${noun} matches`} action={action}>
      Try fewer filters, or other words.
    </Empty>
  );
}
